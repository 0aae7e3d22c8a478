#include "widgets/board_control.hpp"

#include <utility>

namespace stepback::ui {

BoardControl::BoardControl(Surface& ui, Rect rect, const Options& options)
    : BoardControl(ui, rect, options, ui.memory.of<Kept>(options.name)) {}

BoardControl::BoardControl(Surface& ui, Rect rect, const Options& options, Kept& kept)
    : layout_(ui.paint, rect, options.shape), camera_(kept.camera), cursor_(kept.cursor) {
  if (kept.size != layout_.size()) kept = {layout_.size()};
  layout_.look_through(camera_);
  handle_input(ui, options);
  if (!layout_.zoom_bar().empty()) zoom_bar(ui, options);
  layout_.look_through(camera_);
}

void BoardControl::look_at(Surface& ui, Square square) {
  const int size = layout_.size();
  camera_ = {size / 24.0, (square.column + 0.5) / size, (square.row + 0.5) / size};
  cursor_ = square;
  ui.wants_frame = true;
}

void BoardControl::show_all() {
  camera_ = {};
  layout_.look_through(camera_);
}

void BoardControl::zoom_bar(Surface& ui, const Options& options) {
  Rect bar = layout_.zoom_bar();
  const double stride = layout_.size() > 2000 ? 4 : 2;
  const Point anchor = inspected_ && layout_.shows(*inspected_) ? layout_.centre_of(*inspected_)
                                                                : layout_.frame().centre();
  const bool zoomed = camera_.zoom > 1;
  if (button(ui, bar.cut_left(40, 6),
             {options.name + ":in", "+", {}, {}, camera_.zoom < layout_.most_zoom(), "Zoom in"})) {
    layout_.zoom_by(camera_, stride, anchor);
  }
  if (button(ui, bar.cut_left(40, 6), {options.name + ":out", "−", {}, {}, zoomed, "Zoom out"}))
    layout_.zoom_by(camera_, 1 / stride, anchor);
  if (button(ui, bar.cut_left(44, 8),
             {options.name + ":fit", "Fit", {}, {}, zoomed, "Show the whole board"})) {
    camera_.zoom = 1;
  }
  spare_room_ = bar.cut_right(std::min(options.spare_room, bar.w));
  if (bar.w < 90) return;
  ui.paint.text(bar, zoomed ? "Drag to look around" : "Zoom in for detail",
                {small_size, ui.theme.dim});
}

void BoardControl::handle_input(Surface& ui, const Options& options) {
  const Interaction state = ui.interact({.name = options.name,
                                         .role = Role::picture,
                                         .label = options.label,
                                         .rect = layout_.frame()});
  const Square under = layout_.square_at(ui.pointer.at);
  const bool dragged = camera_.zoom > 1 && (ui.pointer.at - ui.pointer.pressed_at).length() > 6;
  if (state.held && camera_.zoom > 1) {
    ui.keep_drag();
    camera_.x -= ui.pointer.moved.x / layout_.frame().w / camera_.zoom;
    camera_.y -= ui.pointer.moved.y / layout_.frame().w / camera_.zoom;
  }
  if (layout_.most_zoom() > 1 && state.hovered)
    layout_.zoom_by(camera_, std::pow(1.5, std::exchange(ui.pointer.wheel, 0)), ui.pointer.at);

  focused_ = state.focused;
  if (state.clicked && !dragged) {
    chosen_ = under;
    cursor_ = cursor_ == under || !ui.pointer.touch ? std::nullopt : std::optional(under);
  } else if (ui.pointer.pressed && !layout_.frame().contains(ui.pointer.at) &&
             !layout_.zoom_bar().contains(ui.pointer.at)) {  // which zooms in on the cursor
    cursor_.reset();
  }
  if (focused_ || options.cursor) move_cursor(ui, options);
  if (focused_ && (state.activated || (!options.takes_answer && ui.take_key(" "))))
    chosen_ = cursor_;
  if (focused_ || ui.pointer.touch) inspected_ = cursor_;
  if (state.hovered && !state.held && !focused_) inspected_ = under;
}

void BoardControl::move_cursor(Surface& ui, const Options& options) {
  if (ui.inert() || (!focused_ && !ui.focus.empty())) return;
  const Square before = options.cursor.value_or(cursor_.value_or(layout_.first()));
  Square cursor = before;
  const int stride =
      options.takes_answer ? 1 : std::max(1, (layout_.end().row - layout_.first().row) / 32);
  while (ui.take_key("ArrowLeft")) cursor.column -= stride;
  while (ui.take_key("ArrowRight")) cursor.column += stride;
  while (ui.take_key("ArrowUp")) cursor.row -= stride;
  while (ui.take_key("ArrowDown")) cursor.row += stride;
  cursor = {std::clamp(cursor.row, 0, layout_.size() - 1),
            std::clamp(cursor.column, 0, layout_.size() - 1)};
  if (focused_) cursor_ = cursor;
  if (cursor == before) return;
  moved_to_ = cursor;
  if (!layout_.frame().contains(layout_.centre_of(cursor))) {
    camera_.x = (cursor.column + 0.5) / layout_.size();
    camera_.y = (cursor.row + 0.5) / layout_.size();
  }
}

}  // namespace stepback::ui
