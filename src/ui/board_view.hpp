// A square grid on the screen, with its labels, zoom, pan, and a cursor for the keyboard.
#pragma once

#include "sudoku/grid.hpp"
#include "ui/widgets.hpp"

namespace stepback::ui {

using queens::Square;

class BoardView {
 public:
  struct Options {
    std::string name;
    std::string label;
    int size;
    // Zoom is offered when squares would be smaller than this.
    float legible_square = 9;
    // Room beyond the board's right and bottom edges, and before its left.
    float right = 0;
    float bottom = 0;
    float left = 0;
    int first_label = 0;
    // Left free at the end of the zoom bar, if there is one.
    float spare_room = 0;
    // A cursor that the app keeps, in place of the view's own.
    std::optional<Square> cursor;
  };

  static constexpr float label_height = 20;
  static constexpr float zoom_bar_height = 36;

  BoardView(Context& ui, Rect rect, const Options& options);

  Rect frame() const { return frame_; }
  Rect spare_room() const { return spare_room_; }
  float square_size() const { return static_cast<float>(square_); }
  Rect rect_of(Square square) const;
  Point centre_of(Square square) const { return rect_of(square).centre(); }
  // The squares in view: from `first`, and short of `end`.
  Square first() const { return first_; }
  Square end() const { return end_; }
  bool shows(Square square) const;

  // Under the mouse, last tapped, or under the keyboard's cursor.
  std::optional<Square> inspected() const { return inspected_; }
  std::optional<Square> chosen() const { return chosen_; }
  // Where the arrow keys have just moved the cursor to.
  std::optional<Square> moved_to() const { return moved_to_; }
  bool has_focus() const { return focused_; }

  template <class Visit>
  void for_each_square(Visit visit) const {
    for (int row = first_.row; row < end_.row; ++row) {
      for (int column = first_.column; column < end_.column; ++column) visit(Square{row, column});
    }
  }

  // Zooms in on a square until its neighbours can be told apart.
  static void look_at(Context& ui, const std::string& name, int size, Square square);

 private:
  void zoom_bar(Context& ui, Rect bar, const Options& options);
  void handle_input(Context& ui, const Options& options);
  void move_cursor(Context& ui, const Options& options);
  void zoom_by(double factor, Point anchor);
  void settle(int size);
  void draw_labels(Context& ui, float left_room, int first_label) const;

  Camera& camera_;
  Rect frame_;
  Rect spare_room_;
  double square_ = 1;
  double most_zoom_ = 1;
  double left_ = 0;  // in squares
  double top_ = 0;
  Square first_{};
  Square end_{};
  std::optional<Square> inspected_;
  std::optional<Square> chosen_;
  std::optional<Square> moved_to_;
  bool focused_ = false;
};

// Light and dark squares, or a plain ground where they would be too small to see.
void draw_chessboard(Context& ui, const BoardView& view);
// With no candidates, and no step to explain.
void plain_sudoku(Context& ui, const BoardView& view, const sudoku::Grid& givens,
                  const Board& cells);
void draw_forbidden(Context& ui, const BoardView& view, Square square, bool newly);
void explain_inspected(Context& ui, const BoardView& view, const queens::Position& position);

// From 0 to 1 while the step just taken is animated; 1 if it should not be.
float glide(Context& ui, const std::string& name, Count step);

}  // namespace stepback::ui
