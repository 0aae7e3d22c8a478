// Another canvas, seen through a magnifying glass. Text is measured by the ruler, so that a picture
// is laid out alike at every scale.
#pragma once

#include <functional>
#include <vector>

#include "press/ruler.hpp"

namespace stepback::press {

class ScaledCanvas final : public Ruler {
 public:
  // What is drawn at 0,0 lands on `origin`. The canvas must outlive it.
  ScaledCanvas(Canvas& under, draw::Point origin, float scale)
      : under_(under), origin_(origin), scale_(scale) {}

  void fill(draw::Rect rect, draw::Colour colour, float radius) override;
  void outline(draw::Rect rect, draw::Colour colour, float radius, float thickness) override;
  void polyline(std::span<const draw::Point> points, draw::Colour colour, float thickness) override;
  void polygon(std::span<const draw::Point> points, draw::Colour colour) override;
  void disc(draw::Point centre, float radius, draw::Colour colour) override;
  void ring(draw::Point centre, float radius, draw::Colour colour, float thickness) override;
  void text(draw::Point middle, std::string_view text, draw::TextStyle style) override;
  void push_clip(draw::Rect rect) override;
  void pop_clip() override;

 private:
  draw::Point moved(draw::Point point) const { return origin_ + point * scale_; }
  draw::Rect moved(draw::Rect rect) const;
  std::vector<draw::Point> moved(std::span<const draw::Point> points) const;

  Canvas& under_;
  draw::Point origin_;
  float scale_;
  // Where the last text ended, on the canvas under it.
  float pen_ = 0;
};

// What `part` draws at 0,0 lands on `origin`.
void paint_at(draw::Painter& paint, draw::Point origin,
              const std::function<void(draw::Painter&)>& part);

}  // namespace stepback::press
