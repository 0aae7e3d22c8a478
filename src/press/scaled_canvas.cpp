#include "press/scaled_canvas.hpp"

namespace stepback::press {

using namespace draw;

Rect ScaledCanvas::moved(Rect rect) const {
  const Point corner = moved(Point{rect.x, rect.y});
  return {corner.x, corner.y, rect.w * scale_, rect.h * scale_};
}

std::vector<Point> ScaledCanvas::moved(std::span<const Point> points) const {
  std::vector<Point> all(points.begin(), points.end());
  for (Point& point : all) point = moved(point);
  return all;
}

void ScaledCanvas::fill(Rect rect, Colour colour, float radius) {
  under_.fill(moved(rect), colour, radius * scale_);
}

void ScaledCanvas::outline(Rect rect, Colour colour, float radius, float thickness) {
  under_.outline(moved(rect), colour, radius * scale_, thickness * scale_);
}

void ScaledCanvas::polyline(std::span<const Point> points, Colour colour, float thickness) {
  under_.polyline(moved(points), colour, thickness * scale_);
}

void ScaledCanvas::polygon(std::span<const Point> points, Colour colour) {
  under_.polygon(moved(points), colour);
}

void ScaledCanvas::disc(Point centre, float radius, Colour colour) {
  under_.disc(moved(centre), radius * scale_, colour);
}

void ScaledCanvas::ring(Point centre, float radius, Colour colour, float thickness) {
  under_.ring(moved(centre), radius * scale_, colour, thickness * scale_);
}

void ScaledCanvas::text(Point middle, std::string_view text, TextStyle style) {
  const float measured = width_of(text, style) * scale_;
  style.size *= scale_;
  // The real letters may be a little wider or narrower. Borrowed ones may be so much wider that
  // they would leave their box, or the picture.
  float real = under_.width_of(text, style);
  const float widest = 1.05F * measured;
  if (real > widest && (style.borrowed || under_.borrows(text, style.face))) {
    style.size *= std::max(0.7F, widest / real);
    real = under_.width_of(text, style);
  }
  Point start = moved(middle);
  start.x += (measured - real) * static_cast<float>(style.anchor) / 2;
  if (style.borrowed && style.joint == Joint::direct) start.x = pen_;
  pen_ = start.x + real;
  under_.text(start, text, style);
}

void ScaledCanvas::push_clip(Rect rect) { under_.push_clip(moved(rect)); }

void ScaledCanvas::pop_clip() { under_.pop_clip(); }

void paint_at(Painter& paint, Point origin, const std::function<void(Painter&)>& part) {
  ScaledCanvas shifted(paint.canvas(), origin, 1);
  const Rect clip = paint.clip();
  Painter moved(shifted, {clip.x - origin.x, clip.y - origin.y, clip.w, clip.h}, paint.theme);
  part(moved);
}

}  // namespace stepback::press
