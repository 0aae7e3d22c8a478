#include "ui/chrome/chrome.hpp"

namespace stepback::ui {

void settings_and_results(Context& ui, Rect rect, const std::string& name, const Contents& settings,
                          const std::function<void(Rect& flow, float height)>& results) {
  if (form_of(ui.screen) == Form::wide && !ui.app.embedded()) {
    scrolling_card(ui, name + ":settings", rect.inset(14).cut_left(260), settings);
    rect.cut_left(274);
    scroll_area(ui, name, rect, 14, [&](Rect& flow) { results(flow, rect.h - 28); });
    return;
  }
  scroll_area(ui, name, rect, 10, [&](Rect& flow) {
    if (tabs(ui, flow.cut_top(ui.control_height - 2, 8), "tab",
             {{"results", "Results"}, {"setup", "Setup"}}) == "setup") {
      flowing_card(ui, name + ":setup", flow, settings);
    } else {
      results(flow, rect.h - 66);
    }
  });
}

}  // namespace stepback::ui
