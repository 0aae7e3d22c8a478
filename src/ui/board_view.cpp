#include "ui/board_view.hpp"

#include <utility>

#include "runs/narration.hpp"
#include "ui/quiz_panels.hpp"

namespace stepback::ui {
namespace {

constexpr double largest_zoomed_square = 56;
constexpr int most_chequered_squares = 110;

}  // namespace

BoardView::BoardView(Context& ui, Rect rect, const Options& options)
    : camera_(ui.memory.cameras[options.name]) {
  if (camera_.size != options.size) camera_ = {options.size};
  const auto size = static_cast<float>(options.size);
  const float left = std::max(
      options.left,
      ui.paint.width_of(std::to_string(options.size - 1 + options.first_label), {12, {}}) + 8);
  const auto side = [&] {
    return std::min(rect.w - left - options.right, rect.h - label_height - options.bottom);
  };
  const bool zoomable = side() / size < options.legible_square;
  if (zoomable) rect.cut_bottom(zoom_bar_height);
  const float length = std::max(side(), 20.0F);
  const Rect whole = Rect::around(rect.centre(), left + length + options.right,
                                  label_height + length + options.bottom);
  frame_ = {whole.x + left, whole.y + label_height, length, length};
  most_zoom_ = zoomable ? std::max(1.0, largest_zoomed_square * size / length) : 1;

  settle(options.size);
  handle_input(ui, options);
  if (zoomable)
    zoom_bar(ui, {frame_.x, whole.bottom() + 5, frame_.w, zoom_bar_height - 6}, options);
  settle(options.size);
  draw_labels(ui, left, options.first_label);
}

void BoardView::settle(int size) {
  camera_.zoom = std::clamp(camera_.zoom, 1.0, most_zoom_);
  const double half = 0.5 / camera_.zoom;
  camera_.x = std::clamp(camera_.x, half, 1 - half);
  camera_.y = std::clamp(camera_.y, half, 1 - half);
  square_ = frame_.w * camera_.zoom / size;
  left_ = (camera_.x - half) * size;
  top_ = (camera_.y - half) * size;
  const auto past = [&](double from) {
    return std::min(size, static_cast<int>(std::ceil(from + size / camera_.zoom)));
  };
  first_ = {static_cast<int>(top_), static_cast<int>(left_)};
  end_ = {past(top_), past(left_)};
}

Rect BoardView::rect_of(Square square) const {
  return {frame_.x + static_cast<float>((square.column - left_) * square_),
          frame_.y + static_cast<float>((square.row - top_) * square_), square_size(),
          square_size()};
}

bool BoardView::shows(Square square) const {
  return square.row >= first_.row && square.row < end_.row && square.column >= first_.column &&
         square.column < end_.column;
}

void BoardView::zoom_by(double factor, Point anchor) {
  const double zoom = std::clamp(camera_.zoom * factor, 1.0, most_zoom_);
  const Point from_centre = (anchor - frame_.centre()) * (1 / frame_.w);
  camera_.x += from_centre.x * (1 / camera_.zoom - 1 / zoom);
  camera_.y += from_centre.y * (1 / camera_.zoom - 1 / zoom);
  camera_.zoom = zoom;
}

void BoardView::look_at(Context& ui, const std::string& name, int size, Square square) {
  ui.memory.cameras[name] = {size, size / 24.0, (square.column + 0.5) / size,
                             (square.row + 0.5) / size, square};
  ui.wants_frame = true;
}

void BoardView::zoom_bar(Context& ui, Rect bar, const Options& options) {
  const double stride = options.size > 2000 ? 4 : 2;
  const Point anchor = inspected_ && shows(*inspected_) ? centre_of(*inspected_) : frame_.centre();
  const bool zoomed = camera_.zoom > 1;
  if (button(ui, bar.cut_left(40, 6),
             {options.name + ":in", "+", {}, {}, camera_.zoom < most_zoom_, "Zoom in"})) {
    zoom_by(stride, anchor);
  }
  if (button(ui, bar.cut_left(40, 6), {options.name + ":out", "−", {}, {}, zoomed, "Zoom out"}))
    zoom_by(1 / stride, anchor);
  if (button(ui, bar.cut_left(44, 8),
             {options.name + ":fit", "Fit", {}, {}, zoomed, "Show the whole board"})) {
    camera_.zoom = 1;
  }
  spare_room_ = bar.cut_right(std::min(options.spare_room, bar.w));
  if (bar.w < 90) return;
  ui.paint.text(bar, zoomed ? "Drag to look around" : "Zoom in for detail",
                {small_size, ui.theme.dim});
}

void BoardView::handle_input(Context& ui, const Options& options) {
  const Interaction state = ui.interact(
      {.name = options.name, .role = Role::picture, .label = options.label, .rect = frame_});
  const auto index_at = [&](double offset, double origin) {
    return std::clamp(static_cast<int>(origin + offset / square_), 0, options.size - 1);
  };
  const Square under{index_at(ui.pointer.at.y - frame_.y, top_),
                     index_at(ui.pointer.at.x - frame_.x, left_)};
  const bool dragged = camera_.zoom > 1 && (ui.pointer.at - ui.pointer.pressed_at).length() > 6;
  if (state.held && camera_.zoom > 1) {
    ui.keep_drag();
    camera_.x -= ui.pointer.moved.x / frame_.w / camera_.zoom;
    camera_.y -= ui.pointer.moved.y / frame_.w / camera_.zoom;
  }
  if (most_zoom_ > 1 && state.hovered)
    zoom_by(std::pow(1.5, std::exchange(ui.pointer.wheel, 0)), ui.pointer.at);

  focused_ = state.focused;
  if (state.clicked && !dragged) {
    chosen_ = under;
    camera_.cursor =
        camera_.cursor == under || !ui.pointer.touch ? std::nullopt : std::optional(under);
  } else if (ui.pointer.pressed && !frame_.contains(ui.pointer.at)) {
    camera_.cursor.reset();
  }
  if (focused_ || options.cursor) move_cursor(ui, options);
  if (focused_ && (state.activated || ui.take_key(" "))) chosen_ = camera_.cursor;
  if (focused_ || ui.pointer.touch) inspected_ = camera_.cursor;
  if (state.hovered && !state.held && !focused_) inspected_ = under;
}

void BoardView::move_cursor(Context& ui, const Options& options) {
  if (ui.inert() || (!focused_ && !ui.focus.empty())) return;
  const Square before = options.cursor.value_or(camera_.cursor.value_or(first_));
  Square cursor = before;
  const int stride = std::max(1, (end_.row - first_.row) / 32);
  while (ui.take_key("ArrowLeft")) cursor.column -= stride;
  while (ui.take_key("ArrowRight")) cursor.column += stride;
  while (ui.take_key("ArrowUp")) cursor.row -= stride;
  while (ui.take_key("ArrowDown")) cursor.row += stride;
  cursor = {std::clamp(cursor.row, 0, options.size - 1),
            std::clamp(cursor.column, 0, options.size - 1)};
  if (focused_) camera_.cursor = cursor;
  if (cursor == before) return;
  moved_to_ = cursor;
  if (!frame_.contains(centre_of(cursor))) {
    camera_.x = (cursor.column + 0.5) / options.size;
    camera_.y = (cursor.row + 0.5) / options.size;
  }
}

void BoardView::draw_labels(Context& ui, float left_room, int first_label) const {
  const TextStyle style{12, ui.theme.dim};
  const float widest = ui.paint.width_of(std::to_string(camera_.size - 1), style);
  const double needed = widest + (camera_.size > 32 ? 14 : 1);
  int stride = 1;
  for (int i = 0; stride * square_ < needed; ++i) stride = stride * std::array{4, 5, 4}[i % 3] / 2;
  for (int row = first_.row / stride * stride; row < end_.row; row += stride) {
    const float y = centre_of({row, 0}).y;
    if (y < frame_.y || y > frame_.bottom()) continue;
    ui.paint.text({frame_.x - left_room, y - 8, left_room - 7, 16},
                  std::to_string(row + first_label), style, Align::right);
  }
  for (int column = first_.column / stride * stride; column < end_.column; column += stride) {
    const float x = centre_of({0, column}).x;
    if (x < frame_.x || x + widest / 2 > frame_.right() + 4) continue;
    ui.paint.text(Rect::around({x, frame_.y - 10}, widest + 8, 16),
                  std::to_string(column + first_label), style, Align::centre);
  }
}

void draw_chessboard(Context& ui, const BoardView& view) {
  const bool chequered =
      view.end().row - view.first().row <= most_chequered_squares && view.square_size() >= 3;
  ui.paint.fill(view.frame(), ui.theme.light_square);
  if (!chequered) return;
  view.for_each_square([&](Square square) {
    if ((square.row + square.column) % 2 == 1)
      ui.paint.fill(view.rect_of(square), ui.theme.dark_square);
  });
}

void draw_forbidden(Context& ui, const BoardView& view, Square square, bool newly) {
  const bool dark = (square.row + square.column) % 2 == 1;
  const Colour usual = dark ? ink::forbidden_dark : ink::forbidden_light;
  ui.paint.fill(view.rect_of(square), newly ? usual.mixed(ink::newly_forbidden, 0.75F) : usual);
  const float size = view.square_size();
  if (size >= 9)
    ui.paint.cross(view.centre_of(square), std::max(2.0F, size * 0.1F), ink::cross,
                   std::max(1.0F, size * 0.028F));
}

void explain_inspected(Context& ui, const BoardView& view, const queens::Position& position) {
  if (!view.inspected() || view.square_size() < 3 || quiz_is_asking(ui)) return;
  const Square square = *view.inspected();
  const Rect place = view.rect_of(square);
  for (const Square attacker : position.attackers_of(square)) {
    if (view.shows(attacker))
      ui.paint.dashed_line(view.centre_of(attacker), place.centre(), ink::current, 2);
  }
  ui.paint.outline(place, ink::current, 0, 2);
  ui.show_tooltip(place, explain_square(position, square).text());
}

float glide(Context& ui, const std::string& name, Count step) {
  const Player& player = ui.app.workbench().player();
  std::string& shown = ui.memory.text(name + ":step");
  float& since = ui.memory.number(name + ":since", -1000);
  if (shown != std::to_string(step)) {
    const bool slow = !player.playing() || player.speed() <= 8;
    const bool next = step > 0 && shown == std::to_string(step - 1);
    since = slow && next && !ui.environment.reduced_motion ? static_cast<float>(ui.time) : -1000;
    shown = std::to_string(step);
  }
  const double seconds = player.playing() ? std::min(0.25, 0.6 / player.speed()) : 0.2;
  const auto share = static_cast<float>(std::clamp((ui.time - since) / seconds, 0.0, 1.0));
  if (share < 1) ui.wants_frame = true;
  return 1 - (1 - share) * (1 - share);
}

}  // namespace stepback::ui
