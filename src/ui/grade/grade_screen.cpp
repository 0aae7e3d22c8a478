#include "ui/grade/grade_screen.hpp"

#include <algorithm>

#include "ui/chrome/chrome.hpp"
#include "ui/chrome/instance_picker.hpp"
#include "ui/chrome/playback_bar.hpp"
#include "ui/grade/grade_settings.hpp"
#include "ui/workbench/panels.hpp"
#include "widgets/stops.hpp"

namespace stepback::ui {
namespace {

void trace_board(Context& ui, Rect rect) {
  const GradeScreen& screen = ui.app.screens().checker;
  if (screen.replay() != nullptr) return trace_panel(ui, rect, screen.moment());
  const RunSpec& run = screen.spec().run;
  const std::unique_ptr<Convention> convention = run.instance->convention(run, {});
  trace_panel(ui, rect, {run, *convention, convention->givens()});
}

void printing_guide(Context& ui, Rect& flow) {
  const GradeSpec& spec = ui.app.screens().checker.spec();
  const RunSpec& run = spec.run;
  const bool local = run.algorithm->is_local();
  const TraceForm& form = run.problem().trace;
  const std::string arguments =
      concat(form.by_name ? "variable" : "row, col", form.has_value ? ", value" : "");
  const std::array<std::pair<std::string, std::string_view>, 2> steps{
      {{local ? concat("For each ", form.piece, " of the start:") : "Where it places:", "place"},
       {local ? "For each move:" : "Where it takes back:", local ? "move" : "remove"}}};
  for (const auto& [when, verb] : steps) {
    remark(ui, flow, concat("guide:", verb), say(when));
    const std::string code = concat("print(\"", verb, "\", ", arguments, ')');
    flow.y -= 4;
    const TextStyle style{14, ui.theme.text, Face::code};
    const Rect line = flow.cut_top(words_height(ui.paint, code, style, flow.w - 16) + 12, 8);
    ui.paint.fill(line, ui.theme.page, 5);
    draw_words(ui.paint, line.inset(8, 0), code, style);
    expose(ui, line, concat("guide:", verb, ":code"), code);
  }
  if (!spec.named && !local && std::ranges::any_of(run.problem().algorithms, &Algorithm::is_local))
    remark(ui, flow, "guide:local",
           say("A local search prints “place” for its start, and then “move” for each move."));
}

void output_list(Context& ui, Rect& flow) {
  const GradeScreen& screen = ui.app.screens().checker;
  const std::vector<Marking::Output>& outputs = screen.marking().outputs();
  const auto right = std::ranges::count_if(outputs, [](const Marking::Output& output) {
    return output.grade && !output.grade->mistake;
  });
  heading(ui, flow,
          concat(right, " of ", outputs.size(), " files ", right == 1 ? "matches" : "match"));
  // A page at a time, so that the verdict below stays near.
  constexpr std::size_t page = 5;
  const std::size_t first = screen.chosen() / page * page;
  if (outputs.size() > page) {
    button_row(ui, flow,
               {{{"files:earlier", "Earlier", {}, {}, first > 0},
                 command(Verb::pick_output, first - page)},
                {{"files:later", "Later", {}, {}, first + page < outputs.size()},
                 command(Verb::pick_output, first + page)}});
  }
  for (std::size_t i = first; i < std::min(first + page, outputs.size()); ++i) {
    if (list_item(ui, flow,
                  {concat("file:", i), concat(outputs[i].name, ": ", outputs[i].outcome()),
                   Look::item, i == screen.chosen()}))
      ui.send(command(Verb::pick_output, i));
  }
  flow.cut_top(8);
}

// These come before the verdict, which is of no interest if the wrong instance was checked.
void instance_doubts(Context& ui, Rect& flow, const Grade& grade) {
  const RunSpec& run = ui.app.screens().checker.spec().run;
  if (const int size = grade.size_that_fits.value_or(0);
      size > 0 && size <= GradeScreen::largest_n) {
    button_row(ui, flow,
               {{{"fit-size", concat("Did you solve N = ", size, "? Check that"),
                  grade.diagnosis.empty() ? Look::primary : Look::outlined},
                 field_command("n", std::to_string(size))}});
  }
  const Problem& problem = run.problem();
  // A trace that gives names could not have been read at all against the wrong instance.
  if (grade.mistake && !problem.trace.by_name && problem.pasting.field == problem.field &&
      run.instance->text() == RunSpec::of(problem).instance->text()) {
    button_row(ui, flow,
               {{{"own-puzzle", "Not your puzzle? Paste yours", Look::primary},
                 command(Verb::ask, Question::puzzle)}});
  }
}

void grade_words(Context& ui, Rect& flow) {
  const GradeScreen& screen = ui.app.screens().checker;
  const Grade* grade = screen.grade();
  if (screen.marking().several() && screen.marking().done()) output_list(ui, flow);
  if (grade != nullptr) instance_doubts(ui, flow, *grade);
  paragraph(ui, flow, "narration", ui.app.narration(), 16);
  if (screen.mistake_shown() != nullptr)
    remark(ui, flow, "legend",
           say(grade->convention->grid() != nullptr ? "On the board" : "In the picture",
               ", ✓ is what was expected, and × is what your code did."));
  if (grade == nullptr) {
    printing_guide(ui, flow);
  } else if (screen.at() == screen.length()) {
    for (std::size_t i = 0; i < grade->remarks.size(); ++i)
      paragraph(ui, flow, concat("remark:", i), say(grade->remarks[i]), 14);
  }
  button_row(ui, flow,
             {{{"paste", "Paste output", grade != nullptr ? Look::outlined : Look::primary},
               command(Verb::ask, Question::trace)},
              {{"open", "Open files"}, {Verb::pick_file}}});
}

Playback playback_of(const GradeScreen& checker) {
  return {checker.at() == 0, checker.at() == checker.length(), checker.playing()};
}

void replay_timeline(Context& ui, Rect bar) {
  const GradeScreen& checker = ui.app.screens().checker;
  const std::string position =
      concat("Step ", grouped(checker.at()), " of ", grouped(checker.length()));
  ui.paint.text({bar.x, bar.y, bar.w, caption_height}, position,
                {small_size, ui.theme.text, Face::bold});
  std::vector<double> stops(std::min<std::size_t>(checker.length(), 500) + 1);
  for (std::size_t i = 1; i < stops.size(); ++i)
    stops[i] = std::round(static_cast<double>(checker.length()) * static_cast<double>(i) /
                          static_cast<double>(stops.size() - 1));
  if (const auto step =
          slider_track(ui, bar,
                       {"timeline", "Timeline", position, stops, static_cast<double>(checker.at())},
                       caption_height)
              .value)
    ui.send({Verb::seek, 0, *step});
}

void grade_results(Context& ui, Rect& flow, float height) {
  const GradeScreen& screen = ui.app.screens().checker;
  const auto words = [&](Rect& column) {
    const Rect top = column;
    flowing_card(ui, "verdict", column, [&](Rect& inner) { grade_words(ui, inner); });
    // The verdict on a paste may lie above the button that was pressed.
    if (ui.changed("verdict", screen.marking().done()
                                  ? screen.marking().text().digest +
                                        (screen.marking().several() ? "" : concat(screen.length()))
                                  : ""))
      ui.reveal({top.x, top.y, top.w, 80});
    if (screen.grade() != nullptr && playback_overflow(ui, column, playback_of(screen)))
      replay_timeline(ui, column.cut_top(captioned_height(ui), 4));
  };
  if (screen.grade() == nullptr && !has_room_beside_board(ui, flow)) return words(flow);
  board_with_words(ui, flow, height, [&](Rect rect) { trace_board(ui, rect); }, words);
}

}  // namespace

void grade_screen(Context& ui, Rect rect) {
  const GradeScreen& screen = ui.app.screens().checker;
  if (screen.grade() != nullptr) {
    if (const Rect room = playback_bar(ui, rect, playback_of(screen)); !room.empty())
      replay_timeline(ui, room);
  }
  settings_and_results(
      ui, rect, "grade", [&](Rect& flow) { grade_settings(ui, flow); },
      [&](Rect& flow, float height) { grade_results(ui, flow, height); });
}

}  // namespace stepback::ui
