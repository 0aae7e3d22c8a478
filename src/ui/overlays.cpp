// What floats over a screen without taking it over.
#include "ui/chrome.hpp"

#include "ui/screens.hpp"

namespace stepback::ui {

void notice_bar(Context& ui, float top) {
  const std::string activity = ui.app.activity();
  if (!ui.app.notice() && activity.empty()) return;
  const Notice notice = activity.empty() ? *ui.app.notice() : Notice{activity};
  const Sentence sentence = say(notice.text);
  const float remedy = notice.remedy_label.empty() ? 0 : button_width(ui, notice.remedy_label) + 6;
  const float controls = remedy + (activity.empty() ? 40 : 0);
  const float width =
      std::min({ui.screen.w - 20, 640.0F,
                ui.paint.width_of(notice.text, {body_size, {}}) * 1.04F + controls + 34});
  const float height = paragraph_height(ui, sentence, width - controls - 28, body_size);
  Rect bar{ui.screen.centre().x - width / 2, top + 8, width, std::max(height + 20, 46.0F)};
  ui.uncover();
  ui.cover(bar);
  ui.paint.fill({bar.x, bar.y + 3, bar.w, bar.h}, {0x000000, 0.15F}, 10);
  ui.paint.fill(bar, notice.is_error ? ui.theme.bad_wash : ui.theme.accent_wash, 10);
  ui.paint.outline(bar, notice.is_error ? ui.theme.bad : ui.theme.accent, 10,
                   notice.is_error ? 2 : 1);
  expose(ui, bar, "notice", notice.text);
  bar = bar.inset(14, 0);
  if (activity.empty()) {
    const Rect close = Rect::around({bar.cut_right(40).centre().x + 10, bar.centre().y}, 34, 34);
    button(ui, close, {"dismiss", "×", Look::tab, {}, true, "Dismiss"}, {Verb::dismiss_notice});
  }
  if (remedy > 0 &&
      button(ui, bar.cut_right(remedy - 6, 6).with_height(32), {"remedy", notice.remedy_label})) {
    ui.memory.text("sheet") = notice.remedy_sheet;
    ui.send(notice.remedy.value_or(Command{Verb::dismiss_notice}));
  }
  draw_paragraph(ui, bar.with_height(height), sentence, {body_size, ui.theme.text});
}

void tooltip(Context& ui) {
  if (ui.tooltip.empty()) return;
  const Sentence sentence = say(ui.tooltip);
  const float board = ui.tooltip_board ? 170 : 0;
  const float width = board > 0 ? board
                                : std::min({ui.paint.width_of(ui.tooltip, {14, {}}) * 1.04F + 3,
                                            320.0F, ui.screen.w - 36});
  const float height = paragraph_height(ui, sentence, width, 14);
  Rect box = Rect::around(ui.tooltip_anchor.centre(), width + 20,
                          height + 12 + (board > 0 ? board + 8 : 0));
  box.x = std::clamp(box.x, 6.0F, std::max(6.0F, ui.screen.w - box.w - 6));
  const bool fits_below = ui.tooltip_anchor.bottom() + box.h + 80 < ui.screen.h;
  box.y = fits_below ? ui.tooltip_anchor.bottom() + 8 : ui.tooltip_anchor.y - box.h - 8;
  ui.paint.fill(box, ui.theme.text, 6);
  draw_paragraph(ui, box.inset(10, 6), sentence, {14, ui.theme.card});
  if (ui.tooltip_board) mini_board(ui, box.inset(10).cut_bottom(board), *ui.tooltip_board);
}

void focus_ring(Context& ui) {
  const auto focused = std::ranges::find(ui.widgets, ui.focus, &Widget::name);
  if (focused == ui.widgets.end() || focused->visible.empty()) return;
  ui.paint.outline(focused->visible.inset(-3), ui.theme.text, 9, 2);
}

}  // namespace stepback::ui
