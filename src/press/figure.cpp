#include "press/figure.hpp"

#include "draw/paragraph.hpp"
#include "press/scaled_canvas.hpp"

namespace stepback::press {
namespace {

constexpr float figure_margin = 12;
constexpr float narrowest_caption = 440;
constexpr float caption_gap = 12;
// A reader's font may be wider than ours: DejaVu Sans is, by an eighth, and its bold by more.
constexpr float caption_share = 0.84F;

// Where the parts lie, within the margins.
struct Mounting {
  float width;
  float height;
  draw::Rect caption;
  float caption_size = 0;
};

Mounting mounting_of(const Figure& figure, Look look) {
  if (!look.captioned || figure.caption.spans.empty())
    return {std::ceil(figure.width), std::ceil(figure.height)};
  const float width = std::ceil(std::max(figure.width, narrowest_caption));
  // A wide figure is shrunk to fit its slide, and its words with it.
  const float size = std::clamp(std::floor(width / 42), 16.0F, 26.0F);
  draw::Rect caption{0, figure.height + caption_gap, width * caption_share, 0};
  caption.h = draw::paragraph_height(measuring_painter(), figure.caption, caption.w, size);
  return {width, std::ceil(caption.bottom()), caption, size};
}

Extent with_margins(const Mounting& mounting) {
  return {mounting.width + 2 * figure_margin, mounting.height + 2 * figure_margin};
}

}  // namespace

Extent extent_of(const Figure& figure, Look look) {
  return with_margins(mounting_of(figure, look));
}

void draw_fitted(draw::Canvas& canvas, const draw::Rect& room, const Figure& figure, Look look) {
  constexpr std::array themes{&draw::light_theme, &draw::dark_theme, &draw::print_theme};
  const draw::Theme& theme = *themes[static_cast<std::size_t>(look.palette)];
  const Mounting mounting = mounting_of(figure, look);
  const Extent extent = with_margins(mounting);
  const float scale = std::min(room.w / extent.width, room.h / extent.height);
  canvas.fill(room, theme.card, 0);
  if (!figure.paint || scale <= 0) return;

  const float indent = std::floor((mounting.width - figure.width) / 2);
  const draw::Point corner =
      room.centre() - draw::Point{mounting.width, mounting.height} * (scale / 2);
  ScaledCanvas scaled(canvas, corner + draw::Point{indent * scale, 0}, scale);
  draw::Painter paint(
      scaled, {-indent - figure_margin, -figure_margin, extent.width, extent.height}, theme);
  figure.paint(paint);
  if (mounting.caption.empty()) return;
  draw::Rect caption = mounting.caption;
  caption.x -= indent;
  draw::draw_paragraph(paint, caption, figure.caption, {mounting.caption_size, theme.text});
}

}  // namespace stepback::press
