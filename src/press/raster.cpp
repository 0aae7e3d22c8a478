#include "press/raster.hpp"

#include <algorithm>
#include <cmath>

#include "draw/painter.hpp"
#include "press/scaled_canvas.hpp"

namespace stepback::press {
namespace {

constexpr float step_line_height = 46;
constexpr float narrowest_stage = 440;

PixelSize magnified(Extent extent, float scale, int longest_side) {
  scale = std::min(scale, static_cast<float>(longest_side) / std::max(extent.width, extent.height));
  const auto pixels = [&](float units) {
    return std::max(1, static_cast<int>(std::round(units * scale)));
  };
  return {pixels(extent.width), pixels(extent.height)};
}

void draw_step_line(draw::Painter& paint, draw::Rect room, const StepLine& line) {
  const draw::Theme& theme = paint.theme;
  const draw::Rect track{room.x, room.y + 14, room.w, 3};
  paint.fill(track, theme.line);
  if (line.share > 0) paint.fill({track.x, track.y, track.w * line.share, track.h}, theme.accent);
  const draw::Rect words{room.x, room.y + 22, room.w, room.h - 22};
  paint.text(words, line.step, {17, theme.text, draw::Face::bold});
  paint.text(words, line.note, {15, theme.dim}, draw::Align::right);
}

}  // namespace

PixelSize slide_size(Extent extent, int longest_side) {
  // A figure that is too large for that still gets two pixels a unit, for its small print.
  const float scale = std::max(2.0F, std::min(2000 / extent.width, 2400 / extent.height));
  return magnified(extent, scale, std::min(longest_side, 4096));
}

PixelSize frame_size(Extent extent) {
  const float scale = std::sqrt(1e6F / (extent.width * extent.height));
  // Any graphics card takes 2,048.
  return magnified(extent, std::clamp(scale, 1.0F, 2.0F), 2048);
}

Figure staged(Figure figure, Extent stage, StepLine line) {
  const draw::Rect room{0, stage.height, std::max(stage.width, narrowest_stage), step_line_height};
  figure.width = room.w;
  figure.height = room.bottom();
  const float indent = std::floor((room.w - stage.width) / 2);
  figure.paint = [room, indent, line = std::move(line),
                  inner = std::move(figure.paint)](draw::Painter& paint) {
    paint_at(paint, {indent, 0}, inner);
    draw_step_line(paint, room, line);
  };
  return figure;
}

void draw_frame(draw::Canvas& canvas, PixelSize size, Extent sheet, const Figure& figure,
                Look look) {
  draw::Rect room{0, 0, static_cast<float>(size.width), static_cast<float>(size.height)};
  draw_fitted(canvas, room, Figure(), look);  // only the background
  const float scale = std::min(room.w / sheet.width, room.h / sheet.height);
  const Extent own = extent_of(figure, look);
  draw_fitted(canvas, {0, 0, own.width * scale, own.height * scale}, figure, look);
}

}  // namespace stepback::press
