// The screen's canvas. Edges and text land on whole device pixels, at any ratio and zoom.
#pragma once

#include "draw/canvas.hpp"
#include "ui/borrowed_text.hpp"

struct ImDrawList;
struct ImFont;

namespace stepback::ui {

using namespace draw;

class ImGuiCanvas final : public Canvas {
 public:
  // Needs a current ImGui context.
  ImGuiCanvas();

  // Once a frame, before anything is drawn.
  void begin(float pixels_a_unit);
  // Between frames, for a picture in pixels that is drawn off the screen.
  void begin_picture(ImDrawList& list);
  ImFont* font(Face face) const { return fonts_[static_cast<int>(face)]; }
  // ImGui sizes a font by its line, which is this much taller than its letters' nominal size.
  static float line_to_size(Face face) { return face == Face::code ? 1.257F : 1.3F; }
  // Without a typesetter, each letter that our fonts lack is a replacement mark.
  void borrow_from(FindTypesetter find) { borrowed_.find_typesetter = find; }

  void fill(Rect rect, Colour colour, float radius) override;
  void outline(Rect rect, Colour colour, float radius, float thickness) override;
  void polyline(std::span<const Point> points, Colour colour, float thickness) override;
  void polygon(std::span<const Point> points, Colour colour) override;
  void disc(Point centre, float radius, Colour colour) override;
  void ring(Point centre, float radius, Colour colour, float thickness) override;
  void text(Point middle, std::string_view text, TextStyle style) override;
  float width_of(std::string_view text, TextStyle style) const override;
  bool borrows(std::string_view text, Face face) const override;
  void push_clip(Rect rect) override;
  void pop_clip() override;
  float pixels_a_unit() const override { return scale_; }

 private:
  float font_pixels(TextStyle style) const;
  TextStyle in_pixels(TextStyle style) const;

  std::array<ImFont*, 3> fonts_{};
  mutable BorrowedText borrowed_;
  ImDrawList* list_ = nullptr;
  float scale_ = 1;
};

}  // namespace stepback::ui
