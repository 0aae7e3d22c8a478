#include "platform/desktop/system_fonts.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include "core/letters.hpp"
#include "core/lines.hpp"
#include "core/text.hpp"
#include "platform/desktop/pango_typesetter.hpp"

namespace stepback::desktop {
namespace {

// ImGui's field sets one character after another, from the left. It would show Arabic and Hebrew
// backwards, so they are left as marks that no one will take for the text.
bool load_typed_letter(ImFontAtlas* atlas, ImFontConfig* source, ImFontBaked* baked, void* /*data*/,
                       ImWchar code, ImFontGlyph* glyph, float* only_advance) {
  std::string letter;
  append_utf8(letter, code);
  if (printable(letter) != letter || has_right_to_left(letter) || find_pango() == nullptr)
    return false;
  const draw::TextStyle style{
      baked->Size / ui::ImGuiCanvas::line_to_size(draw::Face::code), {0xFFFFFF}, draw::Face::code};
  const float advance = find_pango()->width_of(letter, style);
  if (only_advance != nullptr) {
    *only_advance = advance;
    return true;
  }
  ui::Imprint imprint(advance, style.size);
  find_pango()->print(letter, style, imprint);
  glyph->PackId = ImFontAtlasPackAddRect(atlas, imprint.width, imprint.height);
  if (glyph->PackId == ImFontAtlasRectId_Invalid) return false;
  glyph->AdvanceX = advance;
  glyph->X0 = static_cast<float>(-imprint.left);
  glyph->Y0 = baked->Ascent - static_cast<float>(imprint.baseline);
  glyph->X1 = glyph->X0 + static_cast<float>(imprint.width);
  glyph->Y1 = glyph->Y0 + static_cast<float>(imprint.height);
  glyph->Visible = true;
  ImFontAtlasBakedSetFontGlyphBitmap(
      atlas, baked, source, glyph, ImFontAtlasPackGetRect(atlas, glyph->PackId),
      imprint.rgba.data(), ImTextureFormat_RGBA32, 4 * imprint.width);
  return true;
}

}  // namespace

void borrow_system_fonts(ui::ImGuiCanvas& canvas) {
  canvas.borrow_from(find_pango);
  static ImFontLoader loader;
  loader.Name = "system";
  loader.FontBakedLoadGlyph = load_typed_letter;
  // It is merged into the font that was added last, which is the field's.
  ImFontConfig behind_ours;
  behind_ours.MergeMode = true;
  behind_ours.FontLoader = &loader;
  ImGui::GetIO().Fonts->AddFont(&behind_ours);
}

}  // namespace stepback::desktop
