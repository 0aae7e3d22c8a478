// All that an output must be able to do, in layout units. Pictures use it through a Painter.
#pragma once

#include <span>
#include <string_view>

#include "draw/geometry.hpp"
#include "draw/theme.hpp"

namespace stepback::draw {

enum class Face { regular, bold, code };
enum class Align { left, centre, right };
// How a text follows on from the one drawn just before it, in one line of a paragraph.
enum class Joint { none, direct, after_space };

struct TextStyle {
  float size;
  Colour colour;
  Face face = Face::regular;
  // In the system's font even if ours would do, to match the rest of its paragraph.
  bool borrowed = false;
  // What must stay in place, on a canvas whose reader may set the text in another font.
  Align anchor = Align::left;
  Joint joint = Joint::none;
};

class Canvas {
 public:
  virtual ~Canvas() = default;

  virtual void fill(Rect rect, Colour colour, float radius) = 0;
  // Inside the rectangle's edge.
  virtual void outline(Rect rect, Colour colour, float radius, float thickness) = 0;
  virtual void polyline(std::span<const Point> points, Colour colour, float thickness) = 0;
  // The points run clockwise.
  virtual void polygon(std::span<const Point> points, Colour colour) = 0;
  virtual void disc(Point centre, float radius, Colour colour) = 0;
  virtual void ring(Point centre, float radius, Colour colour, float thickness) = 0;
  // One line, whose left end is level with `middle`.
  virtual void text(Point middle, std::string_view text, TextStyle style) = 0;
  virtual float width_of(std::string_view text, TextStyle style) const = 0;
  // Whether the text has letters that our fonts lack, so that all of it is set in the system's.
  virtual bool borrows(std::string_view /*text*/, Face /*face*/) const { return false; }

  // Each clip lies within the one before.
  virtual void push_clip(Rect rect) = 0;
  virtual void pop_clip() = 0;
  // Decides how much detail is worth drawing.
  virtual float pixels_a_unit() const = 0;
};

}  // namespace stepback::draw
