#include "widgets/containers.hpp"

#include <utility>

namespace stepback::ui {
namespace {

constexpr float card_padding = 14;

struct Scroll {
  float offset = 0;
};

struct Measured {
  float height = 0;
};

float scroll_bar(Surface& ui, const std::string& name, Rect rect, float content, float offset) {
  const Rect lane = Rect{rect.right() - 10, rect.y, 10, rect.h}.inset(0, 6);
  const float length = std::max(24.0F, lane.h * rect.h / content);
  const float travel = lane.h - length;
  const bool grabbed =
      ui.pointer.down && !ui.pointer.touch && !ui.inert() && lane.contains(ui.pointer.pressed_at);
  if (grabbed && ui.claim_for_scrolling(name + ":bar")) {
    offset = std::clamp((ui.pointer.at.y - lane.y - length / 2) / travel, 0.0F, 1.0F) *
             (content - rect.h);
  }
  ui.paint.fill({lane.x + 3, lane.y + travel * offset / (content - rect.h), 4, length},
                ui.theme.dim.faded(0.5F), 2);
  return offset;
}

}  // namespace

void remember_height(Surface& ui, float& remembered, float measured) {
  if (std::abs(remembered - measured) > 0.5F) ui.wants_frame = true;
  remembered = measured;
}

float scroll_area(Surface& ui, const std::string& name, Rect rect, float padding,
                  const Contents& contents) {
  float& offset = ui.memory.of<Scroll>(name).offset;
  const float drawn_at = offset;
  const bool focus_was_elsewhere = ui.newly_focused.has_value();
  Rect flow = rect.inset(padding);
  flow.y -= offset;
  ui.paint.push_clip(rect);
  contents(flow);
  ui.paint.pop_clip();
  // The last control leaves a gap that the padding replaces.
  const float content = flow.y + offset - rect.y + padding - 8;

  if (content > rect.h + 0.5F) {
    if (ui.hovering(rect)) offset -= std::exchange(ui.pointer.wheel, 0) * 60;
    const bool began_here = rect.clipped_to(ui.paint.clip()).contains(ui.pointer.pressed_at);
    if (ui.pointer.touch && began_here && ui.claim_for_scrolling(name))
      offset -= ui.pointer.moved.y;
    if (ui.newly_focused && !focus_was_elsewhere) {
      const float shift = std::min(ui.newly_focused->y - 8 - rect.y,
                                   std::max(0.0F, ui.newly_focused->bottom() + 8 - rect.bottom()));
      offset += shift;
      ui.newly_focused->y -= shift;
    }
    // Text has no focus of its own, so the keyboard needs a way to reach it.
    if (!ui.inert() && ui.take_key("Shift+ArrowDown")) offset += 80;
    if (!ui.inert() && ui.take_key("Shift+ArrowUp")) offset -= 80;
    offset = scroll_bar(ui, name, rect, content, std::clamp(offset, 0.0F, content - rect.h));
  } else {
    offset = 0;
  }
  if (offset != drawn_at) ui.wants_frame = true;
  return content;
}

void scrolling_card(Surface& ui, const std::string& name, Rect rect, const Contents& contents) {
  card(ui, rect);
  scroll_area(ui, name, rect.inset(1), card_padding - 1, contents);
}

void flowing_card(Surface& ui, const std::string& name, Rect& flow, const Contents& contents) {
  float& height = ui.memory.of<Measured>(name).height;
  card(ui, {flow.x, flow.y, flow.w, height});
  Rect inner = flow.inset(card_padding);
  contents(inner);
  remember_height(ui, height, inner.y - flow.y + card_padding - 8);
  flow.cut_top(height, 10);
}

bool sheet(Surface& ui, const std::string& name, std::string_view title, float width,
           const Contents& contents) {
  constexpr float title_height = 52;
  ui.set_inert(false);
  ui.paint.fill(ui.screen, {0x000000, 0.45F});
  float& content = ui.memory.of<Measured>(name).height;
  const Rect room = ui.screen.inset(10);
  const Rect whole = Rect::around(room.centre(), std::min(width, room.w),
                                  std::min(content + title_height, room.h));
  card(ui, whole);
  Rect body = whole;
  Rect bar = body.cut_top(title_height).inset(18, 0);
  bar.y += 4;
  const Rect close = bar.cut_right(70).with_height(ui.control_height);
  ui.paint.text(bar, title, {18, ui.theme.text, Face::bold});
  expose(ui, bar, name + ":title", std::string(title));
  const bool closed = button(ui, close, {"close", "Close"});
  remember_height(ui, content, scroll_area(ui, name, body, 18, contents));
  const bool outside = ui.pointer.released && ui.hovering(ui.screen) &&
                       !whole.contains(ui.pointer.at) && !whole.contains(ui.pointer.pressed_at);
  return closed || outside || ui.take_key("Escape");
}

void long_list(Surface& ui, Rect& flow, std::size_t rows, float row_height,
               const std::function<void(std::size_t, Rect)>& row) {
  const Rect all = flow.cut_top(static_cast<float>(rows) * row_height, 8);
  const auto row_at = [&](float y) {
    return static_cast<std::size_t>(std::max(0.0F, (y - all.y) / row_height));
  };
  const std::size_t end = std::min(rows, row_at(ui.paint.clip().bottom()) + 2);
  for (std::size_t i = row_at(ui.paint.clip().y - row_height); i < end; ++i) {
    row(i, {all.x, all.y + static_cast<float>(i) * row_height, all.w, row_height});
  }
}

}  // namespace stepback::ui
