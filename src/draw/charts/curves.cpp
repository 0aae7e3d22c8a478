#include "draw/charts/curves.hpp"

#include "draw/paragraph.hpp"

namespace stepback::draw {

void draw_curve_piece(Painter& paint, Point from, Point to, std::size_t curve) {
  const Colour colour = paint.theme.series[curve];
  curve % 2 == 0 ? paint.line(from, to, colour, 2) : paint.dashed_line(from, to, colour, 2);
}

void draw_curve_marker(Painter& paint, Point at, std::size_t curve) {
  const auto draw = [&](float reach, Colour colour) {
    const float far = reach * 1.35F;
    if (curve % 3 == 0) paint.disc(at, reach, colour);
    if (curve % 3 == 1) paint.fill(Rect::around(at, 1.8F * reach, 1.8F * reach), colour);
    if (curve % 3 == 2)
      paint.polygon(std::array{at + Point{0, -far}, at + Point{far, 0}, at + Point{0, far},
                               at + Point{-far, 0}},
                    colour);
  };
  if (curve >= 6) return paint.cross(at, 4, paint.theme.series[curve], 2);
  const bool hollow = curve >= 3;
  draw(hollow ? 5 : 4.2F, paint.theme.series[curve]);
  if (hollow) draw(3.2F, paint.theme.card);
}

void draw_curve_names(Painter& paint, Rect& flow, std::span<const std::string> names) {
  const TextStyle style{small_size, paint.theme.text};
  Rect line;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const float width = std::min(flow.w, paint.width_of(names[i], style) + 66);
    if (width > line.w) line = flow.cut_top(words_height(paint, names[i], style, width - 50) + 6);
    Rect entry = line.cut_left(width);
    paint.text(entry.cut_left(10, 2), std::to_string(i + 1),
               {small_size, paint.theme.series[i], Face::bold});
    const Point middle = entry.cut_left(32, 6).centre();
    draw_curve_piece(paint, middle - Point{16, 0}, middle + Point{16, 0}, i);
    draw_curve_marker(paint, middle, i);
    draw_words(paint, entry, names[i], style);
  }
}

}  // namespace stepback::draw
