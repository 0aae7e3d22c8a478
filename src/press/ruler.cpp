#include "press/ruler.hpp"

#include "core/encoding.hpp"
#include "core/letters.hpp"

namespace stepback::press {
namespace {

// What cmake/fonts.cmake keeps beyond ASCII and Latin-1.
constexpr std::u32string_view font_signs = U"–—‘’“”•…←↑→↓−≈≠≤≥✓\uFFFD";
constexpr std::size_t ascii_letters = 95;
constexpr std::size_t latin_letters = ascii_letters + 96;

// In 200ths of the font's size, and in the order of their codes.
using Advances = std::array<std::uint8_t, latin_letters + font_signs.size()>;
constexpr float advance_unit = 200;
constexpr int code_advance = 120;
constexpr Advances regular_advances{
    47,  57,  84,  143, 120, 185, 139, 48,  67,  67,  90,  120, 54,  80,  54,  77,  120, 120,
    120, 120, 120, 120, 120, 120, 120, 120, 58,  58,  120, 120, 120, 95,  178, 128, 131, 124,
    134, 117, 112, 139, 141, 80,  102, 127, 100, 162, 141, 142, 121, 142, 128, 116, 114, 136,
    122, 178, 123, 119, 116, 63,  77,  63,  120, 113, 120, 107, 116, 101, 116, 110, 65,  106,
    114, 50,  50,  105, 54,  175, 114, 112, 116, 116, 73,  97,  70,  114, 98,  154, 101, 100,
    93,  69,  63,  69,  120, 47,  57,  103, 119, 122, 121, 63,  117, 120, 155, 80,  103, 120,
    0,   95,  120, 94,  120, 69,  69,  120, 115, 130, 65,  120, 72,  80,  103, 169, 174, 165,
    93,  128, 128, 128, 128, 128, 128, 181, 124, 117, 117, 117, 117, 80,  80,  80,  80,  135,
    141, 142, 142, 142, 142, 142, 120, 142, 136, 136, 136, 136, 119, 121, 128, 107, 107, 107,
    107, 107, 107, 173, 101, 110, 110, 110, 110, 50,  50,  50,  50,  111, 114, 112, 112, 112,
    112, 112, 120, 114, 114, 114, 114, 114, 100, 116, 100, 118, 156, 55,  55,  95,  95,  79,
    161, 164, 164, 164, 164, 120, 120, 120, 120, 120, 182, 200};
constexpr Advances bold_advances{
    47,  62,  94,  131, 120, 192, 143, 52,  67,  67,  111, 120, 60,  80,  60,  87,  120, 120,
    120, 120, 120, 120, 120, 120, 120, 120, 64,  64,  120, 120, 120, 99,  180, 134, 133, 128,
    138, 120, 115, 142, 144, 85,  109, 136, 104, 163, 144, 142, 128, 142, 133, 122, 116, 138,
    128, 190, 131, 126, 120, 66,  87,  66,  120, 112, 120, 112, 120, 103, 120, 112, 70,  109,
    118, 55,  55,  112, 59,  178, 118, 113, 120, 120, 79,  100, 75,  118, 105, 164, 109, 105,
    100, 73,  75,  73,  120, 47,  62,  108, 117, 125, 123, 75,  115, 120, 158, 87,  109, 120,
    0,   94,  120, 94,  120, 69,  69,  120, 119, 134, 70,  120, 70,  85,  109, 168, 173, 165,
    97,  134, 134, 134, 134, 134, 134, 190, 128, 120, 120, 120, 120, 85,  85,  85,  85,  139,
    144, 142, 142, 142, 142, 142, 120, 142, 138, 138, 138, 138, 126, 128, 135, 112, 112, 112,
    112, 112, 112, 173, 103, 112, 112, 112, 112, 55,  55,  55,  55,  118, 118, 113, 113, 113,
    113, 113, 120, 114, 118, 118, 118, 118, 105, 120, 105, 118, 156, 58,  58,  103, 103, 84,
    174, 175, 175, 175, 175, 120, 120, 120, 120, 120, 182, 200};

std::size_t place_in_fonts(char32_t code) {
  if (code < 0x7F) return std::max<char32_t>(code, ' ') - ' ';
  if (code >= 0xA0 && code <= 0xFF) return ascii_letters + code - 0xA0;
  const std::size_t sign = font_signs.find(code);
  return sign == font_signs.npos ? sign : latin_letters + sign;
}

int estimated_advance(char32_t code, draw::Face face) {
  if (code >= 0x200B && code <= 0x200F) return 0;     // joiners, and marks of direction
  if (code >= 0x1F000 && code < 0x20000) return 250;  // emoji
  if (code >= 0x2E80 || (code >= 0x1100 && code < 0x1200)) return 200;  // Chinese, Japanese, Korean
  return face == draw::Face::bold ? 134 : 122;
}

}  // namespace

float Ruler::width_of(std::string_view text, draw::TextStyle style) const {
  const Advances& advances = style.face == draw::Face::bold ? bold_advances : regular_advances;
  int width = 0;
  while (!text.empty()) {
    // Most text is ASCII, which needs no decoding.
    const bool plain = text.size() > 1 && ((text[0] | text[1]) & 0x80) == 0;
    std::string_view letter = plain ? text.substr(0, 1) : take_letter(text);
    if (plain) text.remove_prefix(1);
    const char32_t code = plain ? static_cast<unsigned char>(letter[0]) : take_character(letter);
    const std::size_t place = place_in_fonts(code);
    width += place == font_signs.npos         ? estimated_advance(code, style.face)
             : style.face == draw::Face::code ? code_advance
                                              : advances[place];
  }
  return static_cast<float>(width) * style.size / advance_unit;
}

bool Ruler::borrows(std::string_view text, draw::Face /*face*/) const {
  while (!text.empty()) {
    if (place_in_fonts(take_character(text)) == font_signs.npos) return true;
  }
  return false;
}

draw::Painter measuring_painter() {
  static Ruler ruler;
  return {ruler, {0, 0, 1e6F, 1e6F}, draw::light_theme};
}

}  // namespace stepback::press
