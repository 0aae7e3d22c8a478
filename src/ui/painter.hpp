// Drawing in layout units. Edges and text land on whole device pixels, at any ratio and zoom.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "ui/geometry.hpp"
#include "ui/theme.hpp"

struct ImDrawList;
struct ImFont;

namespace stepback::ui {

enum class Face { regular, bold, code };
enum class Align { left, centre, right };

struct TextStyle {
  float size;
  Colour colour;
  Face face = Face::regular;
};

class Painter {
 public:
  // Needs a current ImGui context.
  Painter();

  void begin(ImDrawList* list, float pixels_a_unit, Rect screen);
  float pixels_a_unit() const { return scale_; }
  ImFont* font(Face face) const { return fonts_[static_cast<int>(face)]; }

  void fill(Rect rect, Colour colour, float radius = 0);
  void outline(Rect rect, Colour colour, float radius = 0, float thickness = 1);
  void line(Point from, Point to, Colour colour, float thickness = 1);
  void dashed_line(Point from, Point to, Colour colour, float thickness);
  void arrow(Point from, Point to, Colour colour, float thickness);
  void polyline(std::span<const Point> points, Colour colour, float thickness);
  // The points run clockwise.
  void polygon(std::span<const Point> points, Colour colour);
  void disc(Point centre, float radius, Colour colour);
  void ring(Point centre, float radius, Colour colour, float thickness);
  void cross(Point centre, float radius, Colour colour, float thickness);
  // `size` is the side of the square that it stands on.
  void queen(Point centre, float size, Colour colour);

  float width_of(std::string_view text, TextStyle style) const;
  // One line, centred vertically. Text that is too wide shrinks a little, then ends in an ellipsis.
  void text(Rect rect, std::string_view text, TextStyle style, Align align = Align::left);

  void push_clip(Rect rect);
  void pop_clip();
  Rect clip() const { return clips_.back(); }

 private:
  float font_pixels(TextStyle style) const;

  std::array<ImFont*, 3> fonts_{};
  ImDrawList* list_ = nullptr;
  float scale_ = 1;
  std::vector<Rect> clips_;
};

}  // namespace stepback::ui
