#include "ui/imgui_canvas.hpp"

#include <imgui.h>
#include <cfloat>

#include "core/lines.hpp"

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

ImGuiCanvas::ImGuiCanvas()
    : fonts_{load(font_regular_data, font_regular_size), load(font_bold_data, font_bold_size),
             load(font_code_data, font_code_size)} {}

void ImGuiCanvas::begin(float pixels_a_unit) {
  list_ = ImGui::GetBackgroundDrawList();
  scale_ = pixels_a_unit;
  borrowed_.forget_unused();
}

void ImGuiCanvas::begin_picture(ImDrawList& list) {
  list_ = &list;
  scale_ = 1;
}

void ImGuiCanvas::fill(Rect rect, Colour colour, float radius) {
  const ImVec2 from = snapped({rect.x, rect.y}, scale_);
  const ImVec2 to = snapped({rect.right(), rect.bottom()}, scale_);
  list_->AddRectFilled(from, {std::max(to.x, from.x + 1), std::max(to.y, from.y + 1)},
                       packed(colour), radius * scale_);
}

void ImGuiCanvas::outline(Rect rect, Colour colour, float radius, float thickness) {
  const float pixels = std::max(1.0F, std::round(thickness * scale_));
  const float inward = (pixels - 1) / 2;
  const ImVec2 from = snapped({rect.x, rect.y}, scale_);
  const ImVec2 to = snapped({rect.right(), rect.bottom()}, scale_);
  list_->AddRect({from.x + inward, from.y + inward}, {to.x - inward, to.y - inward}, packed(colour),
                 radius * scale_, 0, pixels);
}

void ImGuiCanvas::polyline(std::span<const Point> points, Colour colour, float thickness) {
  for (const Point point : points) list_->PathLineTo(exact(point, scale_));
  list_->PathStroke(packed(colour), 0, std::max(1.0F, thickness * scale_));
}

void ImGuiCanvas::polygon(std::span<const Point> points, Colour colour) {
  for (const Point point : points) list_->PathLineTo(exact(point, scale_));
  points.size() == 3 ? list_->PathFillConvex(packed(colour))
                     : list_->PathFillConcave(packed(colour));
}

void ImGuiCanvas::disc(Point centre, float radius, Colour colour) {
  list_->AddCircleFilled(exact(centre, scale_), std::max(0.7F, radius * scale_), packed(colour));
}

void ImGuiCanvas::ring(Point centre, float radius, Colour colour, float thickness) {
  list_->AddCircle(exact(centre, scale_), radius * scale_, packed(colour), 0, thickness * scale_);
}

float ImGuiCanvas::font_pixels(TextStyle style) const {
  return std::max(1.0F, std::round(style.size * scale_ * line_to_size(style.face)));
}

TextStyle ImGuiCanvas::in_pixels(TextStyle style) const {
  style.size = font_pixels(style) / line_to_size(style.face);
  return style;
}

bool ImGuiCanvas::borrows(std::string_view text, Face face) const {
  while (!text.empty()) {
    const char32_t code = take_character(text);
    if (code < 0x80) continue;
    if (code > IM_UNICODE_CODEPOINT_MAX || !font(face)->IsGlyphInFont(static_cast<ImWchar>(code)))
      return borrowed_.available();
  }
  return false;
}

float ImGuiCanvas::width_of(std::string_view text, TextStyle style) const {
  if (style.borrowed || borrows(text, style.face))
    return borrowed_.width_of(text, in_pixels(style)) / scale_;
  return font(style.face)
             ->CalcTextSizeA(font_pixels(style), FLT_MAX, 0, text.data(), text.data() + text.size())
             .x /
         scale_;
}

void ImGuiCanvas::text(Point middle, std::string_view text, TextStyle style) {
  const float pixels = font_pixels(style);
  const ImVec2 corner = snapped({middle.x, middle.y - pixels * 0.52F / scale_}, scale_);
  if (style.borrowed || borrows(text, style.face)) {
    const float baseline = corner.y + font(style.face)->GetFontBaked(pixels)->Ascent;
    borrowed_.add_to(*list_, {corner.x, baseline}, text, in_pixels(style));
    return;
  }
  list_->AddText(font(style.face), pixels, corner, packed(style.colour), text.data(),
                 text.data() + text.size());
}

// A figure's painter knows nothing of the clip that its preview lies in.
void ImGuiCanvas::push_clip(Rect rect) {
  list_->PushClipRect(snapped({rect.x, rect.y}, scale_),
                      snapped({rect.right(), rect.bottom()}, scale_),
                      /*intersect_with_current_clip_rect=*/true);
}

void ImGuiCanvas::pop_clip() { list_->PopClipRect(); }

}  // namespace stepback::ui
