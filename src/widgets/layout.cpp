#include "widgets/layout.hpp"

namespace stepback::ui {

Form form_of(Rect rect) {
  if (rect.w >= 1040 && rect.h >= 580) return Form::wide;
  return rect.w >= 560 && rect.w > rect.h ? Form::landscape : Form::portrait;
}

Rect bottom_bar(Surface& ui, Rect& screen, float height) {
  const Rect bar = screen.cut_bottom(height);
  ui.paint.fill(bar, ui.theme.card);
  ui.paint.fill({bar.x, bar.y, bar.w, 1}, ui.theme.line);
  return bar.inset(screen.w < 720 ? 10 : 16, 6);
}

void work_bar(Surface& ui, Rect& screen, std::string_view action, bool under_way, double share,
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

void sentence_card(Surface& ui, Rect rect, const std::string& name, const Sentence& sentence,
                   float size) {
  card(ui, rect);
  fit_paragraph(ui.paint, rect.inset(14, 6), sentence, size);
  expose(ui, rect, name, sentence.text());
}

}  // namespace stepback::ui
