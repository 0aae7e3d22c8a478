// The ways to begin.
#include "ui/chrome/chrome.hpp"
#include "ui/workbench/problem_view.hpp"

namespace stepback::ui {

void welcome_strip(Context& ui, Rect& flow) {
  constexpr float gap = 5;
  constexpr float explained_width = 880;
  std::vector<Action> ways{
      {{.name = "welcome:watch",
        .label = "Watch a search",
        .detail = "Every step, and the reason for it"},
       {Verb::play}},
      Action({.name = bring_sheet,
              .label = "Bring a problem",
              .detail = "A position, a Sudoku or a model"}),
      {{.name = "welcome:code", .label = "Bring code", .detail = "Python, played and checked"},
       show_command(ui.app, ui.app.screens().code)}};
  const bool explained = flow.w >= explained_width;
  if (!explained) {
    for (Action& way : ways) way.button.detail.clear();
  }
  Rect strip = Rect::around(flow.centre(), std::min(flow.w, explained_width), flow.h);
  strip.y -= explained ? 7 : 4;
  Rect row;
  if (flow.w < 330) {
    strip.y += 4;
    button_row(ui, strip, ways);
    row = strip.cut_top(ui.control_height, 6);
  } else {
    const float lesson_width = flow.w < 480 ? 60 : 104;
    const float width = (strip.w - lesson_width - ui.row_height) / 3 - gap;
    const bool two_lines = explained || width < tight_width(ui, ways[1].button.label);
    row = strip.cut_top(two_lines ? 46 : ui.control_height, explained ? 1 : 4);
    for (const Action& way : ways) action_button(ui, row.cut_left(width, gap), way);
  }
  const Rect dismiss = row.cut_right(ui.row_height).with_height(ui.row_height);
  button(ui, row,
         {"welcome",
          "First lesson",
          Look::link,
          {},
          true,
          "First lesson: learn the queens problem in three minutes"},
         {Verb::start_lesson, 0});
  button(ui, dismiss, {"welcome:dismiss", "×", Look::tab, {}, true, "Hide these ways to begin"},
         {Verb::dismiss_welcome});
  flow.cut_top(strip.y - flow.y);
}

void ways_to_bring(Context& ui, Rect& flow) {
  const ClosingChoices closing(ui);
  for (const auto& bench : ui.app.screens().workbenches) {
    const Problem& problem = bench->problem();
    paragraph(ui, flow, concat("bring:", problem.name),
              say(strong(problem.title, ". "), view_of(problem).editing.invitation), 14);
    own_instance_row(ui, flow, *bench, concat(':', problem.name));
    flow.cut_top(4);
  }
  remark(ui, flow, "bring:help",
         say("You can also paste a problem, or drop its file, on the page."));
}

}  // namespace stepback::ui
