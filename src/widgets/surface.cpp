#include "widgets/surface.hpp"

#include <utility>

namespace stepback::ui {
namespace {

// How far a finger may wander and still be tapping.
constexpr float slop = 8;

}  // namespace

void Surface::begin_frame() {
  widgets.clear();
  tooltip.clear();
  tooltip_picture = nullptr;
  newly_focused.reset();
  wants_frame = false;
  inert_ = false;
  cover_ = std::exchange(next_cover_, {});
  if (pointer.pressed) {
    held_.clear();
    drag_taken_ = false;
    focus.clear();
  }
}

void Surface::end_frame() {
  if (!pointer.down) held_.clear();
  keys.clear();
  activation.clear();
  last_focus_ = focus;
}

bool Surface::hovering(Rect rect) const {
  return !inert_ && rect.clipped_to(paint.clip()).contains(pointer.at) &&
         !cover_.contains(pointer.at);
}

Interaction Surface::interact(Widget widget) {
  if (inert_) return {};
  Interaction result;
  const bool usable = widget.enabled && widget.role != Role::text;
  const bool over = usable && hovering(widget.rect);
  if (over && pointer.pressed) held_ = widget.name;
  const bool mine = held_ == widget.name;
  if (mine && widget.role == Role::slider) {
    const Point moved = pointer.at - pointer.pressed_at;
    drag_taken_ = drag_taken_ || !pointer.touch || std::abs(moved.x) > slop;
  }
  result.hovered = over && !pointer.touch && (held_.empty() || mine);
  result.held = mine && pointer.down && (widget.role != Role::slider || drag_taken_);
  result.released = mine && pointer.released;
  result.clicked = result.released && over;
  result.focused = focus == widget.name && widget.role != Role::text;
  const bool by_key = result.focused && widget.role != Role::slider &&
                      (take_key("Enter") || (widget.role != Role::picture && take_key(" ")));
  result.activated = usable && (result.clicked || by_key || activation == widget.name);
  if (result.focused && focus != last_focus_) newly_focused = widget.rect;

  widget.visible = widget.rect.clipped_to(paint.clip());
  widgets.push_back(std::move(widget));
  return result;
}

bool Surface::take_key(std::string_view key) {
  const auto found = std::ranges::find(keys, key);
  if (found == keys.end()) return false;
  keys.erase(found);
  return true;
}

void Surface::show_tooltip(Rect anchor, std::string text) {
  if (inert_) return;
  tooltip_anchor = anchor;
  tooltip = std::move(text);
}

bool Surface::claim_for_scrolling(const std::string& name) {
  if (held_ == name) return true;
  const Point moved = pointer.at - pointer.pressed_at;
  if (!pointer.down || drag_taken_ || inert_ ||
      std::abs(moved.y) < std::max(slop, std::abs(moved.x)))
    return false;
  held_ = name;
  drag_taken_ = true;
  return true;
}

}  // namespace stepback::ui
