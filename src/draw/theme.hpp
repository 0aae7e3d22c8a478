// The colours. A test holds every pair of text and background here to WCAG AA.
#pragma once

#include <array>
#include <cstdint>

namespace stepback::draw {

struct Colour {
  std::uint32_t rgb = 0;
  float alpha = 1;

  constexpr Colour faded(float share) const { return {rgb, alpha * share}; }
  constexpr std::uint32_t channel(int index) const { return rgb >> (16 - 8 * index) & 0xFFU; }

  constexpr Colour mixed(Colour other, float share) const {
    Colour blend{0, alpha};
    for (int i = 0; i < 3; ++i) {
      const float value = static_cast<float>(channel(i)) * (1 - share) +
                          static_cast<float>(other.channel(i)) * share;
      blend.rgb = blend.rgb << 8U | static_cast<std::uint32_t>(value);
    }
    return blend;
  }
};

struct Theme {
  Colour page, card, text, dim, line;
  Colour accent, on_accent, accent_wash;
  Colour bad, bad_wash, warn, warn_wash, good, good_wash;
  Colour light_square, dark_square;
  // For telling workers and algorithms apart; each is also labelled.
  std::array<Colour, 8> series;
  // It spares ink, and draws an edge where a screen makes do with a pale ground.
  bool on_paper = false;

  // For an area whose meaning a mark on it also tells.
  constexpr Colour wash(Colour colour) const {
    return on_paper ? colour.mixed(card, 0.68F) : colour;
  }
};

// clang-format off
inline constexpr Theme light_theme{
    {0xF4F2ED}, {0xFFFFFF}, {0x1D2430}, {0x5D6675}, {0xDEDAD1},
    {0x1F5FBF}, {0xFFFFFF}, {0xE3ECFB},
    {0xC2332A}, {0xFDECEA}, {0x965900}, {0xFDF1D9}, {0x1A7340}, {0xE2F4E8},
    {0xF3EAD8}, {0xCDBB99},
    {{{0x1F5FBF}, {0xB35C00}, {0x1A7340}, {0x9C3D9E}, {0x0B7285}, {0xC2332A}, {0x6B6B00}, {0x5D6675}}}};

inline constexpr Theme dark_theme{
    {0x12161D}, {0x1B212B}, {0xE8ECF2}, {0x9AA5B5}, {0x2D3644},
    {0x6EA8FF}, {0x12161D}, {0x223553},
    {0xFF7B6E}, {0x402527}, {0xF0B44C}, {0x3A3020}, {0x6FD39A}, {0x1C372D},
    {0xD8DDE6}, {0x9FABBD},
    {{{0x6EA8FF}, {0xF0B44C}, {0x6FD39A}, {0xDD95E0}, {0x5CCFE0}, {0xFF7B6E}, {0xC9CF5A}, {0x9AA5B5}}}};

inline constexpr Theme print_theme{
    {0xFFFFFF}, {0xFFFFFF}, {0x000000}, {0x40454D}, {0xB4B7BC},
    {0x123F87}, {0xFFFFFF}, {0xEAF0FB},
    {0x9E1F17}, {0xFDF0EE}, {0x7A4700}, {0xFDF4E1}, {0x135A31}, {0xEAF7EE},
    {0xFFFFFF}, {0xE0E0E0},
    {{{0x123F87}, {0xB35C00}, {0x135A31}, {0x9C3D9E}, {0x0B7285}, {0x9E1F17}, {0x6B6B00}, {0x000000}}},
    true};
// clang-format on

// The chessboard is light in every theme, so what is drawn on it has one set of colours.
namespace ink {
inline constexpr Colour queen{0x1D2430};
inline constexpr Colour current{0x123F87};
inline constexpr Colour current_square{0x9CC2FF};
inline constexpr Colour attacked{0x9E1F17};
inline constexpr Colour attack_line{0xC8281E};
inline constexpr Colour forbidden_light{0xF5A79E};
inline constexpr Colour forbidden_dark{0xE98A80};
inline constexpr Colour newly_forbidden{0xE2574A};
inline constexpr Colour cross{0x7A130D};
inline constexpr Colour weighed_square{0xF7CF80};
inline constexpr Colour arrow{0x7A4700};
inline constexpr Colour solved{0x135A31};
inline constexpr Colour best_square{0xA9DFB9};
}  // namespace ink

}  // namespace stepback::draw
