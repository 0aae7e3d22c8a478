// Measures text with no font at hand, so that a figure is laid out alike wherever it is drawn.
#pragma once

#include "draw/painter.hpp"

namespace stepback::press {

// It draws nothing. The canvases that figures are drawn on take their measures from it.
class Ruler : public draw::Canvas {
 public:
  void fill(draw::Rect, draw::Colour, float) override {}
  void outline(draw::Rect, draw::Colour, float, float) override {}
  void polyline(std::span<const draw::Point>, draw::Colour, float) override {}
  void polygon(std::span<const draw::Point>, draw::Colour) override {}
  void disc(draw::Point, float, draw::Colour) override {}
  void ring(draw::Point, float, draw::Colour, float) override {}
  void text(draw::Point, std::string_view, draw::TextStyle) override {}
  void push_clip(draw::Rect) override {}
  void pop_clip() override {}

  // Exact for the letters of our fonts, and an estimate for any other.
  float width_of(std::string_view text, draw::TextStyle style) const final;
  bool borrows(std::string_view text, draw::Face face) const final;
  float pixels_a_unit() const final { return 1; }
};

// For working out a figure's size before it is drawn. Nothing is clipped.
draw::Painter measuring_painter();

}  // namespace stepback::press
