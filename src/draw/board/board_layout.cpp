#include "draw/board/board_layout.hpp"

namespace stepback::draw {
namespace {

float room_for_row_labels(const Painter& paint, const BoardShape& shape) {
  const float widest = paint.width_of(std::to_string(shape.size - 1 + shape.first_label), {12, {}});
  return std::max(shape.left, std::ceil(widest) + 8);
}

}  // namespace

BoardLayout::BoardLayout(const Painter& paint, Rect room, const BoardShape& shape)
    : shape_(shape), room_(room), left_room_(room_for_row_labels(paint, shape)) {
  constexpr double largest_zoomed_square = 56;
  constexpr int largest_unpinched = 9;
  room.cut_bottom(shape.footer);
  const auto size = static_cast<float>(shape.size);
  const float widest = room.w - left_room_ - shape.right;
  const float tallest = room.h - label_height - shape.bottom;
  const bool has_bar = std::min(widest, tallest) / size < shape.legible_square;
  const float bar = has_bar ? shape.zoom_button + zoom_bar_gap : 0;
  const float bar_length = shape.zoom_button * static_cast<float>(shape.zoom_buttons);
  // A small board cannot spare the height.
  const bool beside = has_bar && room.h < 330 && room.h >= bar_length &&
                      std::min(widest - bar, tallest) > std::min(widest, tallest - bar);
  const float length =
      std::max(beside ? std::min(widest - bar, tallest) : std::min(widest, tallest - bar), 20.0F);
  if (!beside) room.cut_bottom(bar);
  Rect whole = Rect::around(room.centre(), left_room_ + length + shape.right,
                            label_height + length + shape.bottom);
  if (beside) whole.x = std::min(whole.x, room.right() - bar - whole.w);
  frame_ = {whole.x + left_room_, whole.y + label_height, length, length};
  if (has_bar) {
    const float along = std::max(length, bar_length);
    zoom_bar_ = beside ? Rect{whole.right() + 2, std::min(frame_.y, room.bottom() - along),
                              shape.zoom_button, along}
                       : Rect{std::max(room.x, std::min(frame_.x, room.right() - along)),
                              whole.bottom() + 5, along, shape.zoom_button};
  }
  if (has_bar || shape.size > largest_unpinched)
    most_zoom_ = std::max(1.0, largest_zoomed_square * size / length);
  Camera whole_board;
  look_through(whole_board);
}

Point BoardLayout::room_for(const Painter& paint, const BoardShape& shape, float length) {
  return {room_for_row_labels(paint, shape) + length + shape.right,
          label_height + length + shape.bottom + shape.footer};
}

void BoardLayout::look_through(Camera& camera) {
  const int size = shape_.size;
  camera.keep_within(most_zoom_);
  const double half = 0.5 / camera.zoom;
  square_ = frame_.w * camera.zoom / size;
  left_ = (camera.x - half) * size;
  top_ = (camera.y - half) * size;
  const auto past = [&](double from) {
    return std::min(size, static_cast<int>(std::ceil(from + size / camera.zoom)));
  };
  first_ = {static_cast<int>(top_), static_cast<int>(left_)};
  end_ = {past(top_), past(left_)};
}

Rect BoardLayout::rect_of(Square square) const {
  return {frame_.x + static_cast<float>((square.column - left_) * square_),
          frame_.y + static_cast<float>((square.row - top_) * square_), square_size(),
          square_size()};
}

Square BoardLayout::square_at(Point point) const {
  const auto index_at = [&](double offset, double origin) {
    return std::clamp(static_cast<int>(origin + offset / square_), 0, size() - 1);
  };
  return {index_at(point.y - frame_.y, top_), index_at(point.x - frame_.x, left_)};
}

bool BoardLayout::shows(Square square) const {
  return square.row >= first_.row && square.row < end_.row && square.column >= first_.column &&
         square.column < end_.column;
}

void BoardLayout::draw(Painter& paint, const std::function<void()>& squares) const {
  draw_labels(paint);
  if (paint.theme.on_paper) paint.outline(frame_.inset(-1), paint.theme.dim);
  paint.push_clip(frame_);
  squares();
  paint.pop_clip();
}

void BoardLayout::draw_labels(Painter& paint) const {
  const TextStyle style{12, paint.theme.dim};
  const float widest = paint.width_of(std::to_string(size() - 1), style);
  const double needed = std::max(12.0F, widest + (size() > 32 ? 14.0F : 4));
  int stride = 1;
  for (int i = 0; stride * square_ < needed; ++i) stride = stride * std::array{4, 5, 4}[i % 3] / 2;
  for (int row = first_.row / stride * stride; row < end_.row; row += stride) {
    const float y = centre_of({row, 0}).y;
    if (y < frame_.y || y > std::min(frame_.bottom(), room_.bottom() - 6)) continue;
    paint.text({frame_.x - left_room_, y - 8, left_room_ - 7, 16},
               std::to_string(row + shape_.first_label), style, Align::right);
  }
  for (int column = first_.column / stride * stride; column < end_.column; column += stride) {
    const float x = centre_of({0, column}).x;
    if (x < frame_.x || x + widest / 2 > frame_.right() + 4) continue;
    paint.text(Rect::around({x, frame_.y - 10}, widest + 8, 16),
               std::to_string(column + shape_.first_label), style, Align::centre);
  }
}

}  // namespace stepback::draw
