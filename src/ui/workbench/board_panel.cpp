// The board of a run, for any problem.
#include "draw/board/figure.hpp"
#include "draw/board/word_line.hpp"
#include "ui/workbench/problem_view.hpp"

namespace stepback::ui {
namespace {

struct Glide {
  std::optional<Count> step;
  std::optional<double> since;
};

struct ConflictsFound {
  std::size_t count = 0;
};

// A question, or its answer, that the board is showing.
struct QuizScene {
  std::optional<Count> step;
  bool answered = false;
  // Until a square is pointed at, words about one would be read out in place of the quiz's own.
  bool pointed_at = false;
};

// From 0 to 1 while the step just taken is animated; 1 if it should not be.
float glide(Context& ui, const std::string& name, Count step) {
  const Player& player = ui.app.workbench().player();
  Glide& shown = ui.memory.of<Glide>(name);
  if (shown.step != step) {
    const bool slow = !player.playing() || player.speed() <= 8;
    const bool next = step > 0 && shown.step == step - 1;
    shown = {step, slow && next && !ui.environment.reduced_motion ? std::optional(ui.time)
                                                                  : std::nullopt};
  }
  if (!shown.since) return 1;
  const double seconds = player.playing() ? std::min(0.25, 0.6 / player.speed()) : 0.2;
  const auto share = static_cast<float>(std::clamp((ui.time - *shown.since) / seconds, 0.0, 1.0));
  if (share < 1) ui.wants_frame = true;
  return 1 - (1 - share) * (1 - share);
}

std::optional<QuizView> quiz_view(const std::optional<Quiz>& quiz) {
  if (!quiz) return {};
  return QuizView{quiz->question(), quiz->picks(), quiz->answered()};
}

void conflict_finder(Context& ui, BoardControl& board, const std::string& name,
                     const Moment& moment) {
  const std::span<const int> conflicted = *moment.insight.conflicted;
  const char* words = "Find a conflict";
  if (!button(ui, board.spare_room(),
              {name + ":conflict",
               board.spare_room().w > 100 ? words : "!",
               {},
               {},
               !conflicted.empty(),
               words,
               true}))
    return;
  const int variable = conflicted[ui.memory.of<ConflictsFound>(name).count++ % conflicted.size()];
  board.look_at(ui, moment.spec.square(variable, moment.machine.state().board[variable]));
}

std::string_view quiz_board_label(const Moment& moment) {
  return moment.question() != nullptr && moment.question()->options.empty()
             ? "The board. Arrow keys choose a square, Enter picks it, and Space checks."
             : "The board.";
}

// Whether to speak of the square that is pointed at.
bool follow_quiz(Context& ui, BoardControl& board, const Moment& moment) {
  QuizScene& scene = ui.memory.of<QuizScene>();
  const auto step =
      moment.question() != nullptr ? std::optional(moment.machine.steps_taken()) : std::nullopt;
  const bool answered = step && !moment.asking();
  // What the next question is about may lie outside the part that was zoomed in on.
  if (step && scene.step != step) board.show_all();
  if (scene.step != step || scene.answered != answered) scene = {step, answered};
  scene.pointed_at = scene.pointed_at || board.moved_to() || board.chosen();
  return scene.pointed_at || !(board.has_focus() || ui.pointer.touch);
}

void population_panel(Context& ui, Rect rect, const std::string& name, const Moment& moment) {
  const Player& player = ui.app.workbench().player();
  if (moment.spec.traits().breeds && !moment.quiz && !player.comparing()) {
    const Rect row = rect.cut_bottom(ui.row_height, 2);
    jump_control(ui, Rect::around(row.centre(), std::min(row.w - 12, 220.0F), row.h), player,
                 "generation", Verb::jump_generation, &Counters::generations);
  }
  rect = rect.inset(4, 2);
  draw_figure(ui.paint, rect, moment);
  ui.interact(
      {.name = name, .role = Role::picture, .label = population_in_words(moment), .rect = rect});
}

}  // namespace

float registers_height(const Context& ui) {
  const auto has_registers = [](const Run& run) {
    return !run.spec.algorithm->is_local() && !inspect(run.spec, run.machine()).registers.empty();
  };
  const Workbench& bench = ui.app.workbench();
  return !bench.draft() && std::ranges::any_of(bench.player().runs(), has_registers) ? 86 : 0;
}

float board_extra_height(const Context& ui, float width) {
  const Workbench& bench = ui.app.workbench();
  const Run& run = bench.selected_run();
  if (!bench.draft() && !bench.comparing() && run.spec.traits().keeps_population) return 0;
  const bool zooms =
      problem_view(ui).whole_board != nullptr ||
      problem_view(ui).needs_zoom(bench.subject(), width) ||
      (bench.quiz() && static_cast<float>(board_size(run.spec)) * tappable_square > width - 60);
  return (zooms ? ui.row_height + BoardLayout::zoom_bar_gap : 0) + registers_height(ui);
}

void board_panel(Context& ui, Rect rect, const std::string& name, const Run& run) {
  const Workbench& bench = ui.app.workbench();
  const ProblemView& own = problem_view(ui);
  const Moment moment{run.spec, run.machine(), glide(ui, name, run.timeline.step()),
                      bench.selected_variable(), quiz_view(bench.quiz())};
  if (moment.insight.population != nullptr) return population_panel(ui, rect, name, moment);
  if (own.whole_board != nullptr) return own.whole_board(ui, rect, name, moment);
  if (const auto word = word_line(moment.insight, rect))
    expose(ui, word->rect, name + ":word", word->text);
  BoardControl board(
      ui, rect,
      {.name = name,
       .label = std::string(moment.quiz ? quiz_board_label(moment) : own.board_label),
       .shape = shape_of(moment, rect),
       .spare_button = moment.insight.conflicted.has_value(),
       .takes_answer = moment.quiz.has_value()});
  const bool speaks = follow_quiz(ui, board, moment);
  if (const Event last = moment.last();
      (ui.just_used("step") || ui.just_used("back")) && last.variable != none)
    board.bring_into_view(run.spec.square(last.variable, std::max(last.value, 0)));
  draw_board(ui.paint, board.layout(), moment);
  if (moment.question() != nullptr) quiz_board(ui, board, speaks);
  // What a problem says of a square would often be the answer.
  if (!moment.quiz || (speaks && !moment.asking())) own.respond(ui, board, moment);
  if (!board.spare_room().empty()) conflict_finder(ui, board, name, moment);
}

void trace_panel(Context& ui, Rect rect, const TraceMoment& moment) {
  if (const auto whole = view_of(moment.spec.problem()).whole_trace) return whole(ui, rect, moment);
  const BoardControl board(
      ui, rect, {.name = "board", .label = "Your program's board", .shape = shape_of(moment)});
  draw_trace(ui.paint, board.layout(), moment);
}

}  // namespace stepback::ui
