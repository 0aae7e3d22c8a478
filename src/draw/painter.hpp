// A canvas with a theme, and the shapes and text that are made from a canvas's few.
#pragma once

#include <string>
#include <vector>

#include "draw/canvas.hpp"

namespace stepback::draw {

inline constexpr float body_size = 15;
inline constexpr float small_size = 13;

class Painter {
 public:
  // The canvas must outlive it.
  Painter(Canvas& canvas, Rect bounds, const Theme& colours)
      : theme(colours), canvas_(&canvas), clips_{bounds} {}

  Theme theme;

  void fill(Rect rect, Colour colour, float radius = 0);
  void outline(Rect rect, Colour colour, float radius = 0, float thickness = 1) {
    canvas_->outline(rect, colour, radius, thickness);
  }
  void line(Point from, Point to, Colour colour, float thickness = 1);
  void dashed_line(Point from, Point to, Colour colour, float thickness);
  void arrow(Point from, Point to, Colour colour, float thickness);
  // It sets out towards `bend`, and arrives as if from there.
  void curved_arrow(Point from, Point bend, Point to, Colour colour, float thickness);
  void polyline(std::span<const Point> points, Colour colour, float thickness) {
    canvas_->polyline(points, colour, thickness);
  }
  // The points run clockwise.
  void polygon(std::span<const Point> points, Colour colour) { canvas_->polygon(points, colour); }
  void disc(Point centre, float radius, Colour colour) { canvas_->disc(centre, radius, colour); }
  void ring(Point centre, float radius, Colour colour, float thickness) {
    canvas_->ring(centre, radius, colour, thickness);
  }
  void cross(Point centre, float radius, Colour colour, float thickness);
  // `size` is the side of the square that it stands on.
  void queen(Point centre, float size, Colour colour);

  float width_of(std::string_view text, TextStyle style) const;
  bool borrows(std::string_view text, Face face) const { return canvas_->borrows(text, face); }
  // One line, centred vertically, in which a line break is a space. Text that is too wide shrinks a
  // little, then ends in an ellipsis.
  void text(Rect rect, std::string_view text, TextStyle style, Align align = Align::left);

  void push_clip(Rect rect);
  void pop_clip();
  Rect clip() const { return clips_.back(); }
  Canvas& canvas() const { return *canvas_; }

 private:
  std::string shortened(std::string_view text, TextStyle style, float room) const;

  Canvas* canvas_;
  std::vector<Rect> clips_;
};

}  // namespace stepback::draw
