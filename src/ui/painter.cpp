#include "ui/painter.hpp"

#include <imgui.h>

#include <cfloat>
#include <string>

// Made by cmake/fonts.cmake.
extern "C" {
extern unsigned char *font_regular_data, *font_bold_data, *font_code_data;
extern int font_regular_size, font_bold_size, font_code_size;
}

namespace stepback::ui {
namespace {

ImU32 packed(Colour colour) {
  return IM_COL32(colour.channel(0), colour.channel(1), colour.channel(2),
                  std::lround(255 * colour.alpha));
}

ImVec2 exact(Point point, float scale) { return {point.x * scale, point.y * scale}; }
ImVec2 snapped(Point point, float scale) {
  return {std::round(point.x * scale), std::round(point.y * scale)};
}

ImFont* load(unsigned char* data, int size) {
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(data, size, 20, &config);
}

}  // namespace

Painter::Painter()
    : fonts_{load(font_regular_data, font_regular_size), load(font_bold_data, font_bold_size),
             load(font_code_data, font_code_size)} {}

void Painter::begin(ImDrawList* list, float pixels_a_unit, Rect screen) {
  list_ = list;
  scale_ = pixels_a_unit;
  clips_ = {screen};
}

void Painter::fill(Rect rect, Colour colour, float radius) {
  if (rect.clipped_to(clip()).empty()) return;
  const ImVec2 from = snapped({rect.x, rect.y}, scale_);
  const ImVec2 to = snapped({rect.right(), rect.bottom()}, scale_);
  list_->AddRectFilled(from, {std::max(to.x, from.x + 1), std::max(to.y, from.y + 1)},
                       packed(colour), radius * scale_);
}

void Painter::outline(Rect rect, Colour colour, float radius, float thickness) {
  const float pixels = std::max(1.0F, std::round(thickness * scale_));
  const float inward = (pixels - 1) / 2;
  const ImVec2 from = snapped({rect.x, rect.y}, scale_);
  const ImVec2 to = snapped({rect.right(), rect.bottom()}, scale_);
  list_->AddRect({from.x + inward, from.y + inward}, {to.x - inward, to.y - inward}, packed(colour),
                 radius * scale_, 0, pixels);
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

void Painter::polyline(std::span<const Point> points, Colour colour, float thickness) {
  for (const Point point : points) list_->PathLineTo(exact(point, scale_));
  list_->PathStroke(packed(colour), 0, std::max(1.0F, thickness * scale_));
}

void Painter::polygon(std::span<const Point> points, Colour colour) {
  for (const Point point : points) list_->PathLineTo(exact(point, scale_));
  points.size() == 3 ? list_->PathFillConvex(packed(colour))
                     : list_->PathFillConcave(packed(colour));
}

void Painter::disc(Point centre, float radius, Colour colour) {
  list_->AddCircleFilled(exact(centre, scale_), std::max(0.7F, radius * scale_), packed(colour));
}

void Painter::ring(Point centre, float radius, Colour colour, float thickness) {
  list_->AddCircle(exact(centre, scale_), radius * scale_, packed(colour), 0, thickness * scale_);
}

void Painter::cross(Point centre, float radius, Colour colour, float thickness) {
  line(centre + Point{-radius, -radius}, centre + Point{radius, radius}, colour, thickness);
  line(centre + Point{-radius, radius}, centre + Point{radius, -radius}, colour, thickness);
}

void Painter::queen(Point centre, float size, Colour colour) {
  if (size * scale_ < 14) {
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

// ImGui sizes a font by its line, which is this much taller than its letters' nominal size.
float Painter::font_pixels(TextStyle style) const {
  return std::max(1.0F,
                  std::round(style.size * scale_ * (style.face == Face::code ? 1.257F : 1.3F)));
}

float Painter::width_of(std::string_view text, TextStyle style) const {
  if (text.empty()) return 0;
  return font(style.face)
             ->CalcTextSizeA(font_pixels(style), FLT_MAX, 0, text.data(), text.data() + text.size())
             .x /
         scale_;
}

void Painter::text(Rect rect, std::string_view text, TextStyle style, Align align) {
  if (text.empty() || rect.inset(0, -style.size).clipped_to(clip()).empty()) return;
  float width = width_of(text, style);
  const float room = rect.w + 0.5F;
  for (const float smallest = style.size * 0.8F; width > room && style.size > smallest;) {
    style.size -= 0.5F;
    width = width_of(text, style);
  }
  std::string shortened;
  for (std::string_view kept = text; width > room && !kept.empty();) {
    while (kept.size() > 1 && (static_cast<unsigned char>(kept.back()) & 0xC0U) == 0x80)
      kept.remove_suffix(1);
    kept.remove_suffix(1);
    shortened = std::string(kept) + "…";
    text = shortened;
    width = width_of(text, style);
  }
  const float pixels = font_pixels(style);
  const float x = rect.x + (rect.w - width) * static_cast<float>(align) / 2;
  const ImVec2 corner = snapped({x, rect.centre().y - pixels * 0.52F / scale_}, scale_);
  list_->AddText(font(style.face), pixels, corner, packed(style.colour), text.data(),
                 text.data() + text.size());
}

void Painter::push_clip(Rect rect) {
  Rect inner = rect.clipped_to(clip());
  inner = {inner.x, inner.y, std::max(0.0F, inner.w), std::max(0.0F, inner.h)};
  clips_.push_back(inner);
  list_->PushClipRect(snapped({inner.x, inner.y}, scale_),
                      snapped({inner.right(), inner.bottom()}, scale_));
}

void Painter::pop_clip() {
  clips_.pop_back();
  list_->PopClipRect();
}

}  // namespace stepback::ui
