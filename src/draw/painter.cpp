#include "draw/painter.hpp"

#include "core/letters.hpp"

namespace stepback::draw {
namespace {

bool has_line_break(std::string_view text) { return text.find_first_of("\r\n") != text.npos; }

}  // namespace

void Painter::fill(Rect rect, Colour colour, float radius) {
  if (!rect.clipped_to(clip()).empty()) canvas_->fill(rect, colour, radius);
}

void Painter::line(Point from, Point to, Colour colour, float thickness) {
  polyline(std::array{from, to}, colour, thickness);
}

void Painter::dashed_line(Point from, Point to, Colour colour, float thickness) {
  const float length = (to - from).length();
  const float period = std::max(thickness * 4, 6.0F);
  for (int i = 0; static_cast<float>(i) * period < length; ++i) {
    const float start = static_cast<float>(i) * period;
    line(from + (to - from) * (start / length),
         from + (to - from) * std::min(1.0F, (start + 0.6F * period) / length), colour, thickness);
  }
}

void Painter::arrow(Point from, Point to, Colour colour, float thickness) {
  const float length = (to - from).length();
  if (length < 1) return;
  const Point along = (to - from) * (std::min(thickness * 4, length) / length);
  const Point across = Point{-along.y, along.x} * 0.55F;
  line(from, to - along * 0.9F, colour, thickness);
  polygon(std::array{to, to - along + across, to - along - across}, colour);
}

void Painter::curved_arrow(Point from, Point bend, Point to, Colour colour, float thickness) {
  constexpr int pieces = 20;
  std::vector<Point> points{from};
  for (int piece = 1; piece < pieces; ++piece) {
    const float gone = static_cast<float>(piece) / pieces;
    const float left = 1 - gone;
    const Point next = from * (left * left) + bend * (2 * left * gone) + to * (gone * gone);
    if ((to - next).length() < thickness * 4) break;  // room for the head
    points.push_back(next);
  }
  polyline(points, colour, thickness);
  arrow(points.back(), to, colour, thickness);
}

void Painter::cross(Point centre, float radius, Colour colour, float thickness) {
  line(centre + Point{-radius, -radius}, centre + Point{radius, radius}, colour, thickness);
  line(centre + Point{-radius, radius}, centre + Point{radius, -radius}, colour, thickness);
}

void Painter::queen(Point centre, float size, Colour colour) {
  if (size * canvas_->pixels_a_unit() < 14) {
    disc(centre, size * 0.42F, colour);
    return;
  }
  const auto at = [&](float x, float y) { return centre + Point{x, y} * size; };
  const std::array tips{at(-0.32F, -0.19F), at(-0.13F, -0.28F), at(0.13F, -0.28F),
                        at(0.32F, -0.19F)};
  polygon(std::array{tips[0], at(-0.16F, -0.02F), tips[1], at(0, -0.05F), tips[2],
                     at(0.16F, -0.02F), tips[3], at(0.23F, 0.2F), at(-0.23F, 0.2F)},
          colour);
  for (const Point tip : tips) disc(tip, size * 0.052F, colour);
  fill(Rect::around(at(0, 0.285F), size * 0.53F, size * 0.085F), colour, size * 0.03F);
}

float Painter::width_of(std::string_view text, TextStyle style) const {
  if (has_line_break(text)) return width_of(one_line(text), style);
  return text.empty() ? 0 : canvas_->width_of(text, style);
}

// As many whole letters as fit before an ellipsis.
std::string Painter::shortened(std::string_view text, TextStyle style, float room) const {
  const auto cut_to = [&](std::size_t count) {
    return std::string(first_letters(text, count)) + "…";
  };
  std::size_t fitting = 0;
  for (std::size_t too_many = text.size(); too_many - fitting > 1;) {
    const std::size_t middle = (fitting + too_many) / 2;
    (width_of(cut_to(middle), style) > room ? too_many : fitting) = middle;
  }
  return cut_to(fitting);
}

void Painter::text(Rect rect, std::string_view text, TextStyle style, Align align) {
  if (text.empty() || rect.inset(0, -style.size).clipped_to(clip()).empty()) return;
  // No letter is so narrow that more would fit, and a name may be a megabyte long.
  const auto most =
      static_cast<std::size_t>(std::max(rect.w, 0.0F) * 8 / std::max(style.size, 1.0F)) + 200;
  if (text.size() > most) text = first_letters(text, most);
  std::string changed;
  if (has_line_break(text)) text = changed = one_line(text);
  float width = width_of(text, style);
  const float room = rect.w + 0.5F;
  for (const float smallest = style.size * 0.8F; width > room && style.size > smallest;) {
    style.size -= 0.5F;
    width = width_of(text, style);
  }
  if (width > room) {
    // Cutting off its last foreign letter must not change its font, and so its width.
    style.borrowed = style.borrowed || borrows(text, style.face);
    text = changed = shortened(text, style, room);
    width = width_of(text, style);
  }
  const float x = rect.x + (rect.w - width) * static_cast<float>(align) / 2;
  style.anchor = align;
  canvas_->text({x, rect.centre().y}, text, style);
}

void Painter::push_clip(Rect rect) {
  Rect inner = rect.clipped_to(clip());
  inner = {inner.x, inner.y, std::max(0.0F, inner.w), std::max(0.0F, inner.h)};
  clips_.push_back(inner);
  canvas_->push_clip(inner);
}

void Painter::pop_clip() {
  clips_.pop_back();
  canvas_->pop_clip();
}

}  // namespace stepback::draw
