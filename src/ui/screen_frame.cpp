#include "ui/panels.hpp"
#include "ui/screens.hpp"

namespace stepback::ui {

Rect bottom_bar(Context& ui, Rect& screen, float height) {
  const Rect bar = screen.cut_bottom(height);
  ui.paint.fill(bar, ui.theme.card);
  ui.paint.fill({bar.x, bar.y, bar.w, 1}, ui.theme.line);
  return bar.inset(screen.w < 720 ? 10 : 16, 6);
}

void work_bar(Context& ui, Rect& screen, std::string_view action, bool under_way, double share,
              const std::string& status) {
  Rect bar = bottom_bar(ui, screen, screen.h < 480 ? 52 : 64).with_height(38);
  const bool roomy = bar.w > 500;
  button(ui, bar.cut_left(roomy ? 120 : 92, 6), {"play", std::string(action), Look::primary},
         {Verb::toggle_play});
  button(ui, bar.cut_left(roomy ? 84 : 70, 14), {"cancel", "Cancel", {}, {}, under_way},
         {Verb::restart});
  expose(ui, bar, "progress", status);
  ui.paint.text(bar.cut_top(22), status, {small_size, ui.theme.dim});
  progress_bar(ui, bar.with_height(6), share);
}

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

void sentence_card(Context& ui, Rect rect, const std::string& name, const Sentence& sentence,
                   float size) {
  card(ui, rect);
  fit_paragraph(ui, rect.inset(14, 6), sentence, size);
  expose(ui, rect, name, sentence.text());
}

void mini_board(Context& ui, Rect rect, const queens::Position& position) {
  const float side = rect.w / static_cast<float>(position.n);
  const auto place = [&](int row, int column) {
    return Rect{rect.x + side * static_cast<float>(column), rect.y + side * static_cast<float>(row),
                side, side};
  };
  ui.paint.fill(rect, ui.theme.light_square);
  for (int row = 0; side >= 5 && row < position.n; ++row) {
    for (int column = 1 - row % 2; column < position.n; column += 2)
      ui.paint.fill(place(row, column), ui.theme.dark_square);
  }
  for (const auto [row, column] : position.queens)
    ui.paint.queen(place(row, column).centre(), std::max(side, 5.0F), ink::queen);
}

}  // namespace stepback::ui
