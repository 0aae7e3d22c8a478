// Check my code: the settings, the replay of a trace, and its verdict.

#include <algorithm>
#include "core/text.hpp"
#include "ui/panels.hpp"
#include "ui/quiz_panels.hpp"
#include "ui/screens.hpp"
#include "ui/text.hpp"
#include "ui/widgets.hpp"

namespace stepback::ui {
namespace {

Command field_command(std::string_view name, std::string_view value) {
  return text_command(Verb::set_field, concat(name, '=', value));
}

void grade_settings(Context& ui, Rect& flow) {
  const auto& [run, strict] = ui.app.screens().checker.spec();
  const bool is_queens = &run.problem() == &queens::problem();
  heading(ui, flow, "What your code solves");
  if (const auto picked = choice(ui, flow, "problem", "",
                                 {{"queens", "Queens"}, {"sudoku", "Sudoku"}}, is_queens ? 0 : 1)) {
    ui.send(*picked == 0
                ? field_command("n", "8")
                : field_command(
                      "puzzle",
                      sudoku::to_line(sudoku::puzzle_of(RunSpec::of(sudoku::problem())).cells)));
  }
  if (is_queens) {
    const std::vector<double> stops =
        whole_stops(1, 20, std::min(run.algorithm->largest_n, queens::largest_position));
    const Slider size{"n", "Board size", grouped(run.n()), stops, run.get(Key::n)};
    if (const auto n =
            slider(ui, flow, size, command(Verb::ask, Question::value, static_cast<int>(Key::n)))
                .value)
      ui.send(field_command("n", exact_number(*n)));
  } else {
    button_row(ui, flow, {{{"puzzle", "Paste your puzzle"}, command(Verb::ask, Question::puzzle)}});
  }
  heading(ui, flow, "How it should search");
  for (const Algorithm* algorithm : gradable_algorithms(run.problem())) {
    button(ui, flow.cut_top(ui.control_height - 5),
           {concat("algorithm:", algorithm->name), std::string(algorithm->title), Look::item,
            algorithm == run.algorithm},
           field_command("algorithm", algorithm->name));
  }
  flow.cut_top(8);
  if (run.algorithm->traits.family == Family::systematic) {
    if (const auto picked =
            choice(ui, flow, "strict", "Order", {{"0", "Any"}, {"1", "Rising"}}, strict ? 1 : 0))
      ui.send(field_command("strict", std::to_string(*picked)));
  }
  const std::string limit =
      run.get(Key::max_steps) == largest_whole ? "none" : grouped(run.whole(Key::max_steps));
  button_row(ui, flow,
             {{{"max-steps", "Step limit: " + limit},
               command(Verb::ask, Question::value, static_cast<int>(Key::max_steps))}});
}

void trace_queens(Context& ui, const BoardView& view, const Convention& convention) {
  const GradeScreen& screen = ui.app.screens().checker;
  const queens::Position own =
      screen.grade() ? queens::Position::of(screen.board()) : queens::Position{convention.size, {}};
  const queens::Position position = convention.by_columns ? own.transposed() : own;
  const queens::Analysis analysis(position);
  const float size = std::max(view.square_size(), 4.0F);
  draw_chessboard(ui, view);
  for (const Square queen : position.queens) {
    ui.paint.queen(view.centre_of(queen), size,
                   analysis.in_conflict(queen)               ? ink::attacked
                   : analysis.complete() && analysis.valid() ? ink::solved
                                                             : ink::queen);
  }
  const Mistake* mistake = screen.mistake_shown();
  if (mistake == nullptr || !mistake->got_at || mistake->got.starts_with("remove")) return;
  const Square got = convention.square(*mistake->got_at);
  for (const Square attacker : position.attackers_of(got))
    ui.paint.line(view.centre_of(attacker), view.centre_of(got), ink::attack_line.faded(0.8F),
                  2.5F);
  ui.paint.queen(view.centre_of(got), size, ink::attacked.faded(0.6F));
}

void trace_sudoku(Context& ui, const BoardView& view, const Convention& convention) {
  const GradeScreen& screen = ui.app.screens().checker;
  const sudoku::Grid& givens = sudoku::puzzle_of(screen.spec().run);
  Board cells = givens.cells;
  const auto write = [&](Assignment at) {
    const auto [row, column] = convention.square(at);
    cells[row * givens.size() + column] = at.value;
  };
  for (int variable = 0; screen.grade() && variable < std::ssize(cells); ++variable)
    write({variable, screen.board()[variable]});
  if (const Mistake* mistake = screen.mistake_shown();
      mistake != nullptr && mistake->got_at && mistake->got.starts_with("place"))
    write(*mistake->got_at);
  plain_sudoku(ui, view, givens, cells);
}

void trace_board(Context& ui, Rect rect) {
  const GradeScreen& screen = ui.app.screens().checker;
  const RunSpec& run = screen.spec().run;
  const std::shared_ptr<const Convention> held =
      screen.grade() ? screen.grade()->convention : run.instance->convention(run, 0, false);
  const Convention& convention = *held;
  const BoardView view(ui, rect,
                       {.name = "board",
                        .label = "Your program's board",
                        .size = convention.size,
                        .right = 10,
                        .first_label = convention.first});
  ui.paint.push_clip(view.frame());
  (convention.form.has_value ? trace_sudoku : trace_queens)(ui, view, convention);
  if (const Mistake* mistake = screen.mistake_shown()) {
    for (const Assignment at : mistake->expected_at)
      mark_square(ui, view.rect_of(convention.square(at)), true);
    if (mistake->got_at) mark_square(ui, view.rect_of(convention.square(*mistake->got_at)), false);
  } else if (screen.last_step() != nullptr) {
    ui.paint.outline(view.rect_of(convention.square(*convention.read(*screen.last_step()))),
                     ink::current, 2, 2.5F);
  }
  ui.paint.pop_clip();
}

void printing_guide(Context& ui, Rect& flow) {
  const RunSpec& run = ui.app.screens().checker.spec().run;
  const bool local = run.algorithm->traits.family == Family::local;
  const std::string_view value = &run.problem() == &sudoku::problem() ? ", value" : "";
  const std::array<std::pair<std::string_view, std::string_view>, 2> steps{
      {{local ? "For each queen of the start:" : "Where it places:", "place"},
       {local ? "For each move:" : "Where it takes back:", local ? "move" : "remove"}}};
  for (const auto& [when, verb] : steps) {
    remark(ui, flow, concat("guide:", verb), say(when));
    const std::string code = concat("print(\"", verb, "\", row, col", value, ')');
    flow.y -= 4;
    const Rect line = flow.cut_top(30, 8);
    ui.paint.fill(line, ui.theme.page, 5);
    ui.paint.text(line.inset(8, 0), code, {14, ui.theme.text, Face::code});
    expose(ui, line, concat("guide:", verb, ":code"), code);
  }
}

void grade_words(Context& ui, Rect& flow) {
  const GradeScreen& screen = ui.app.screens().checker;
  paragraph(ui, flow, "narration", ui.app.narration(), 16);
  if (screen.mistake_shown() != nullptr)
    remark(ui, flow, "legend",
           say("On the board, ✓ is what was expected, and × is what your code did."));
  for (std::size_t i = 0;
       screen.grade() && screen.at() == screen.length() && i < screen.grade()->remarks.size();
       ++i) {
    paragraph(ui, flow, concat("remark:", i), say(screen.grade()->remarks[i]), 14);
  }
  if (!screen.grade()) printing_guide(ui, flow);
  button_row(ui, flow,
             {{{"paste", "Paste output", screen.grade() ? Look::outlined : Look::primary},
               command(Verb::ask, Question::trace)},
              {{"open", "Open a file"}, {Verb::pick_file}}});
}

void replay_bar(Context& ui, Rect& screen) {
  const GradeScreen& checker = ui.app.screens().checker;
  Rect bar = bottom_bar(ui, screen, screen.h < 480 ? 52 : 64).with_height(38);
  const float width = bar.w > 500 ? 84 : 58;
  button(ui, bar.cut_left(width, 6), {"back", "Back", {}, {}, checker.at() > 0}, {Verb::back});
  button(ui, bar.cut_left(width + 10, 6),
         {"play",
          checker.playing()                 ? "Pause"
          : checker.at() < checker.length() ? "Play"
                                            : "Replay",
          Look::primary},
         {Verb::toggle_play});
  button(ui, bar.cut_left(width, 14), {"step", "Step", {}, {}, checker.at() < checker.length()},
         {Verb::step});
  const std::string position =
      concat("Step ", grouped(checker.at()), " of ", grouped(checker.length()));
  ui.paint.text(bar.cut_top(16), position, {small_size, ui.theme.dim});
  std::vector<double> stops(std::min<std::size_t>(checker.length(), 500) + 1);
  for (std::size_t i = 1; i < stops.size(); ++i)
    stops[i] = std::round(static_cast<double>(checker.length()) * static_cast<double>(i) /
                          static_cast<double>(stops.size() - 1));
  if (const auto step =
          slider_track(ui, bar,
                       {"timeline", "Timeline", position, stops, static_cast<double>(checker.at())})
              .value)
    ui.send({Verb::seek, 0, *step});
}

}  // namespace

void grade_screen(Context& ui, Rect rect) {
  if (ui.app.screens().checker.grade()) replay_bar(ui, rect);
  settings_and_results(
      ui, rect, "grade", [&](Rect& flow) { grade_settings(ui, flow); },
      [&](Rect& flow, float height) {
        if (flow.w < 560) {
          // The board comes first once there is something on it, so that the words' length cannot
          // move it.
          if (ui.app.screens().checker.grade())
            trace_board(ui, flow.cut_top(std::min(flow.w, height * 0.62F), 8));
          flowing_card(ui, "verdict", flow, [&](Rect& inner) { grade_words(ui, inner); });
          return;
        }
        Rect row = flow.cut_top(height, 8);
        scrolling_card(ui, "verdict", row.cut_right(std::min(380.0F, row.w * 0.48F), 14),
                       [&](Rect& inner) { grade_words(ui, inner); });
        trace_board(ui, row);
      });
}

}  // namespace stepback::ui
