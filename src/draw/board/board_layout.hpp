// Where the squares of a board lie, for a given room and camera.
#pragma once

#include <functional>

#include "core/square.hpp"
#include "draw/board/camera.hpp"
#include "draw/painter.hpp"

namespace stepback::draw {

struct BoardShape {
  int size;
  // Room is left for a zoom bar when squares would be smaller than this.
  float legible_square = 9;
  // Room beyond the board's right and bottom edges, and before its left.
  float right = 0;
  float bottom = 0;
  float left = 0;
  // Cut off the bottom before anything else.
  float footer = 0;
  int first_label = 0;
  // The side of a button in the zoom bar, and how many it holds.
  float zoom_button = 30;
  int zoom_buttons = 3;
};

class BoardLayout {
 public:
  static constexpr float label_height = 20;
  static constexpr float zoom_bar_gap = 6;

  // It starts with the whole board in view.
  BoardLayout(const Painter& paint, Rect room, const BoardShape& shape);

  // The room in which the squares are `length` across, if there is no zoom bar.
  static Point room_for(const Painter& paint, const BoardShape& shape, float length);

  // Brings the camera within its limits first.
  void look_through(Camera& camera);
  double most_zoom() const { return most_zoom_; }

  int size() const { return shape_.size; }
  Rect room() const { return room_; }
  Rect frame() const { return frame_; }
  // Under the board, or upright beside it. Empty if the squares are legible as they are.
  Rect zoom_bar() const { return zoom_bar_; }
  float square_size() const { return static_cast<float>(square_); }
  Rect rect_of(Square square) const;
  Point centre_of(Square square) const { return rect_of(square).centre(); }
  // The nearest, for a point off the board.
  Square square_at(Point point) const;
  // The squares in view: from `first`, and short of `end`.
  Square first() const { return first_; }
  Square end() const { return end_; }
  bool shows(Square square) const;

  template <class Visit>
  void for_each_square(Visit visit) const {
    for (int row = first_.row; row < end_.row; ++row) {
      for (int column = first_.column; column < end_.column; ++column) visit(Square{row, column});
    }
  }

  // Numbers the rows and columns, and keeps what `squares` draws within the frame.
  void draw(Painter& paint, const std::function<void()>& squares) const;

 private:
  void draw_labels(Painter& paint) const;

  BoardShape shape_;
  Rect room_;
  Rect frame_;
  Rect zoom_bar_;
  float left_room_;
  double square_ = 1;
  double most_zoom_ = 1;
  double left_ = 0;  // in squares
  double top_ = 0;
  Square first_{};
  Square end_{};
};

}  // namespace stepback::draw
