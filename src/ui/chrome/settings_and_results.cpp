#include "ui/chrome/chrome.hpp"

namespace stepback::ui {
namespace {

bool moves_the_work(const Command& command) {
  return command.verb == Verb::toggle_play || command.verb == Verb::play ||
         command.verb == Verb::step || command.verb == Verb::back || command.verb == Verb::seek;
}

}  // namespace

void settings_and_results(Context& ui, Rect rect, const std::string& name, const Contents& settings,
                          const PageContents& results) {
  if (form_of(ui.screen) == Form::wide && !ui.app.embedded()) {
    scrolling_card(ui, name + ":settings", rect.inset(14).cut_left(260), settings);
    rect.cut_left(274);
    scroll_area(ui, name, rect, 14, [&](Rect& flow) { results(flow, rect.h - 28); });
    return;
  }
  const Course& course = ui.app.course();
  if (ui.view_choices["tab"].empty() && course.lesson() != nullptr &&
      !course.card().settings.empty())
    ui.view_choices["tab"] = "setup";
  // What the bar's buttons do is seen among the results.
  if (ui.view_choices["tab"] == "setup" && std::ranges::any_of(ui.commands, moves_the_work))
    open_tab(ui, "tab", "results");
  ui.scene += ui.view_choices["tab"];
  page(ui, name, rect, [&](Rect& flow, float /*height*/) {
    if (tabs(ui, flow, "tab", {{"results", "Results"}, {"setup", "Setup"}}) == "setup") {
      flowing_card(ui, name + ":setup", flow, settings);
    } else {
      results(flow, flow.h);
    }
  });
}

}  // namespace stepback::ui
