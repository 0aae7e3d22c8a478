// Two ways to read the board of a question into words for each square: by ear and by eye.
#pragma once

#include "ui/stage.hpp"
#include "ui/student.hpp"

namespace stepback::ui {

inline Rect square_on(const Stage& stage, int size, int pick) {
  const Rect frame = stage.widget("board").rect;
  const float side = frame.w / static_cast<float>(size);
  const int row = pick / size;
  return {frame.x + side * static_cast<float>(pick % size),
          frame.y + side * static_cast<float>(row), side, side};
}

inline bool lies_in(Rect inner, Rect outer) {
  outer = outer.inset(-0.6F);
  return outer.contains({inner.x, inner.y}) && outer.contains({inner.right(), inner.bottom()});
}

// From the text that a screen reader is given. Empty if there is none.
inline std::vector<std::string> hear_board(const Stage& stage, int size) {
  std::vector<std::string> rows;
  while (const Widget* row = stage.find(concat("board:row:", rows.size())))
    rows.push_back(row->label);
  return squares_in(rows, size);
}

// From the strokes. Whatever has no meaning in a question is `pointed_out`, as a highlight would
// be.
class BoardSight {
 public:
  std::vector<std::string> squares;
  std::vector<Rect> pointed_out;

  BoardSight(const Stage& stage, int size) : squares(size * size) {
    const Rect frame = stage.widget("board").rect;
    const float side = frame.w / static_cast<float>(size);
    for (const Stroke& stroke : stage.canvas.strokes) {
      const Point at = stroke.bounds.centre();
      if (!frame.contains(at) || is_ground(stroke, frame)) continue;
      const int pick = static_cast<int>((at.y - frame.y) / side) * size +
                       static_cast<int>((at.x - frame.x) / side);
      if (stroke.bounds.w > side + 1 || stroke.bounds.h > side + 1 ||
          !(read_queens(stroke, squares[pick]) || read_sudoku(stroke, squares[pick])))
        pointed_out.push_back(stroke.bounds);
    }
  }

 private:
  using Stroke = RecordingCanvas::Stroke;
  using enum RecordingCanvas::Kind;

  static bool is(const Stroke& stroke, Colour colour) { return stroke.colour.rgb == colour.rgb; }

  // The board itself, its rulings, and the lines between queens that attack.
  static bool is_ground(const Stroke& stroke, Rect frame) {
    const auto [thin, wide] = std::minmax(stroke.bounds.w, stroke.bounds.h);
    if (wide >= frame.w - 0.5F && (thin <= 2 || thin >= frame.w - 0.5F)) return true;
    return (stroke.kind == fill && is(stroke, light_theme.dark_square)) ||
           (stroke.kind == line && is(stroke, ink::attack_line));
  }

  static bool read_queens(const Stroke& stroke, std::string& words) {
    if (is(stroke, ink::forbidden_light) || is(stroke, ink::forbidden_dark)) words = "crossed out";
    if (stroke.kind == line || words == "crossed out")
      return words == "crossed out" && (stroke.kind == fill || is(stroke, ink::cross));
    if (stroke.kind == text) {
      if (is(stroke, {0xFFFFFF})) words += ", number " + stroke.text;
      return is(stroke, {0xFFFFFF});
    }
    if (is(stroke, ink::arrow) && stroke.colour.alpha < 1) words = "tried";
    const bool queen =
        is(stroke, ink::queen) || is(stroke, ink::attacked) || is(stroke, ink::solved);
    if (queen && words.empty()) words = stroke.kind == outline ? "queen, placed by hand" : "queen";
    return queen || is(stroke, ink::arrow);
  }

  // A cost is read here too, since it is also a figure that fills its square.
  static bool read_sudoku(const Stroke& stroke, std::string& words) {
    const Theme& theme = light_theme;
    if (stroke.kind != text) return is(stroke, theme.card.mixed(theme.text, 0.07F));
    if (is(stroke, theme.dim)) {
      words += (words.empty() ? "can be " : " ") + stroke.text;
    } else if (is(stroke, theme.accent)) {
      words = "holds " + stroke.text;
    } else if (is(stroke, theme.text)) {
      words = (stroke.face == Face::bold ? "given " : "cost ") + stroke.text;
    } else {
      return false;
    }
    return true;
  }
};

}  // namespace stepback::ui
