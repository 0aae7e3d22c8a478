#include "ui/borrowed_text.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <utility>

#include "core/letters.hpp"
#include "core/text.hpp"

namespace stepback::ui {
namespace {

std::string fit_to_typeset(std::string_view text) { return printable(one_line(text)); }

}  // namespace

void BorrowedText::forget_unused() {
  for (auto line = kept_.begin(); line != kept_.end();) {
    if (std::exchange(line->second.used, false)) {
      ++line;
    } else {
      ImGui::GetIO().Fonts->RemoveCustomRect(line->second.place);
      line = kept_.erase(line);
    }
  }
}

BorrowedText::Kept& BorrowedText::measured(std::string_view text, draw::TextStyle style) {
  Kept& line = kept_[concat(static_cast<int>(64 * style.size), ' ', static_cast<int>(style.face),
                            ' ', style.colour.rgb, ' ', text)];
  if (line.width < 0) line.width = find_typesetter()->width_of(fit_to_typeset(text), style);
  line.used = true;
  return line;
}

float BorrowedText::width_of(std::string_view text, draw::TextStyle style) {
  return measured(text, style).width;
}

void BorrowedText::add_to(ImDrawList& list, draw::Point start, std::string_view text,
                          draw::TextStyle style) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  Kept& line = measured(text, style);
  ImFontAtlasRect rect;
  if (!atlas.GetCustomRect(line.place, &rect)) {
    // It is printed in its colour, since a tint would spoil an emoji.
    Imprint imprint(line.width, style.size);
    find_typesetter()->print(fit_to_typeset(text), style, imprint);
    line.origin = {static_cast<float>(imprint.left), static_cast<float>(imprint.baseline)};
    line.place = atlas.AddCustomRect(imprint.width, imprint.height, &rect);
    if (line.place == ImFontAtlasRectId_Invalid) return;
    ImTextureData& texture = *atlas.TexData;
    ImFontAtlasTextureBlockConvert(imprint.rgba.data(), ImTextureFormat_RGBA32, 4 * imprint.width,
                                   static_cast<unsigned char*>(texture.GetPixelsAt(rect.x, rect.y)),
                                   texture.Format, texture.GetPitch(), rect.w, rect.h);
  }
  const draw::Point corner = start - line.origin;
  list.AddImage(atlas.TexRef, {corner.x, corner.y},
                {corner.x + static_cast<float>(rect.w), corner.y + static_cast<float>(rect.h)},
                rect.uv0, rect.uv1, IM_COL32(255, 255, 255, std::lround(255 * style.colour.alpha)));
}

}  // namespace stepback::ui
