// STAND-IN
#include "press/figure.hpp"

#include "draw/paragraph.hpp"
#include "press/scaled_canvas.hpp"

namespace stepback::press {

Extent extent_of(const Figure& figure, Look look) {
  return {figure.width + 24, figure.height + (look.captioned ? 96.0F : 24.0F)};
}

void draw_fitted(draw::Canvas& canvas, const draw::Rect& room, const Figure& figure, Look look) {
  const draw::Theme& theme = look.palette == Palette::dark ? draw::dark_theme : draw::light_theme;
  const Extent extent = extent_of(figure, look);
  const float scale = std::min(room.w / extent.width, room.h / extent.height);
  canvas.fill(room, theme.card, 0);
  ScaledCanvas scaled(
      canvas, room.centre() - draw::Point{extent.width - 24, extent.height - 24} * (scale / 2),
      scale);
  draw::Painter paint(scaled, {0, 0, extent.width, extent.height}, theme);
  figure.paint(paint);
  if (look.captioned)
    draw::fit_paragraph(paint, {0, figure.height, figure.width, 72}, figure.caption, 18);
}

}  // namespace stepback::press
