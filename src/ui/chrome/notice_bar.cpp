#include "ui/chrome/chrome.hpp"

namespace stepback::ui {

void notice_bar(Context& ui, Rect room, bool at_bottom) {
  const std::string activity = ui.app.activity();
  if (!ui.app.notice() && activity.empty()) return;
  const Notice notice = activity.empty() ? *ui.app.notice() : Notice{activity};
  const Sentence sentence = say(notice.text);
  const float remedy = notice.remedy_label.empty() ? 0 : button_width(ui, notice.remedy_label) + 6;
  const float controls = remedy + (activity.empty() ? 40 : 0);
  const float width =
      std::min({room.w - 20, 640.0F,
                ui.paint.width_of(notice.text, {body_size, {}}) * 1.04F + controls + 34});
  const float height = paragraph_height(ui.paint, sentence, width - controls - 28, body_size);
  Rect bar{room.centre().x - width / 2, room.y + 8, width, std::max(height + 20, 46.0F)};
  if (at_bottom) bar.y = room.bottom() - bar.h - 14;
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
    if (!notice.remedy_sheet.empty()) ui.sheet = notice.remedy_sheet;
    ui.send(notice.remedy.value_or(Command{Verb::dismiss_notice}));
  }
  draw_paragraph(ui.paint, bar.with_height(height), sentence, {body_size, ui.theme.text});
}

}  // namespace stepback::ui
