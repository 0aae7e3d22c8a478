#include "ui/chrome/chrome.hpp"
#include "ui/share/share_sheet.hpp"

namespace stepback::ui {
namespace {

void lay_bar(Context& ui, Rect bar, bool is_error) {
  ui.uncover();
  ui.cover(bar);
  ui.paint.fill({bar.x, bar.y + 3, bar.w, bar.h}, {0x000000, 0.15F}, 10);
  ui.paint.fill(bar, is_error ? ui.theme.bad_wash : ui.theme.accent_wash, 10);
  ui.paint.outline(bar, is_error ? ui.theme.bad : ui.theme.accent, 10, is_error ? 2 : 1);
}

void notice_buttons(Context& ui, Rect row, const Notice& notice) {
  const Rect close = row.cut_right(row.h, 2);
  if (!notice.remedy_label.empty() && button(ui, row, {"remedy", notice.remedy_label})) {
    if (!notice.remedy_sheet.empty()) ui.sheet = notice.remedy_sheet;
    ui.send(notice.remedy.value_or(Command{Verb::dismiss_notice}));
  }
  button(ui, close, {"dismiss", "×", Look::tab, {}, true, "Dismiss"}, {Verb::dismiss_notice});
}

// It keeps its size, so that Cancel stays in one place while the words change.
void animation_bar(Context& ui, Rect room, bool at_bottom) {
  const Animator& animator = ui.app.sharing().animator();
  if (!animator.running() || shows_animation_progress(ui)) return;
  room = room.inset(ui.margin, 6);
  const float height = ui.control_height + 12;
  const float width = std::min(room.w, 340.0F);
  Rect bar{room.centre().x - width / 2, at_bottom ? room.bottom() - height : room.y, width, height};
  lay_bar(ui, bar, false);
  bar = bar.inset(6);
  button(ui, bar.cut_right(tight_width(ui, "Cancel"), 8),
         {"cancel-gif", "Cancel", {}, {}, true, "Cancel the GIF"}, {Verb::cancel_animation});
  expose(ui, bar, "gif-progress", animator.progress());
  ui.paint.text(bar.cut_left(32), "GIF", {body_size, ui.theme.text}, Align::right);
  bar.cut_left(8);
  progress_bar(ui, bar.with_height(6), animator.share_done());
}

}  // namespace

void notice_bar(Context& ui, Rect room, bool at_bottom) {
  const std::string activity = ui.app.activity();
  if (!ui.app.notice() && activity.empty()) return animation_bar(ui, room, at_bottom);
  const Notice notice = activity.empty() ? *ui.app.notice() : Notice{activity};
  const Sentence sentence = say(notice.text);
  const float side = std::max(ui.row_height, 32.0F);
  const float remedy = notice.remedy_label.empty() ? 0 : tight_width(ui, notice.remedy_label) + 2;
  const float controls = activity.empty() ? remedy + side : 0;
  const float edge = std::max(ui.padding - 4, 7.0F);
  room = room.inset(ui.margin, 6);
  const float width = std::min(
      {room.w, 640.0F, ui.paint.width_of(notice.text, {body_size, {}}) * 1.04F + controls + 34});
  // Buttons that would squeeze the words go under them.
  const bool under = width - controls < 150 && width == room.w;
  const float words_width = width - 2 * edge - (under ? 0 : controls + 4);
  const float words = paragraph_height(ui.paint, sentence, words_width, body_size) + 2 * edge;
  const float height = std::min(room.h, under ? words + side + 4 : std::max(words, side + 8));
  Rect bar{room.centre().x - width / 2, at_bottom ? room.bottom() - height : room.y, width, height};
  lay_bar(ui, bar, notice.is_error);
  Rect row = under ? bar.cut_bottom(side + 4).cut_top(side) : bar.with_height(side);
  row.cut_right(4);
  if (!under) bar.cut_right(controls + 4);
  ui.scene = notice.text;
  scroll_area(ui, "notice", bar.with_height(std::min(bar.h, words)), edge, [&](Rect& flow) {
    const Rect area = flow.cut_top(words - 2 * edge, std::min(edge, 8.0F));
    draw_paragraph(ui.paint, area, sentence, {body_size, ui.theme.text});
    expose(ui, area, "notice", notice.text);
  });
  if (activity.empty()) notice_buttons(ui, row.cut_right(std::min(controls, row.w)), notice);
}

}  // namespace stepback::ui
