#include "draw/csp/value_chip.hpp"

#include "core/text.hpp"

namespace stepback::draw {
namespace {

struct Hue {
  std::string_view word;
  std::uint32_t rgb;
};

// A graph's colours are these, in this order. They suit both themes.
constexpr auto hues = std::to_array<Hue>(
    {{"RED", 0xD13B30},    {"GREEN", 0x23843F},  {"BLUE", 0x2A6BD4},   {"YELLOW", 0xF2CB3D},
     {"PURPLE", 0x8A4BC2}, {"ORANGE", 0xF2933A}, {"CYAN", 0x55CBE0},   {"PINK", 0xF4A3C4},
     {"BROWN", 0x8C5A35},  {"LIME", 0xA9D650},   {"TEAL", 0x0F7C80},   {"MAGENTA", 0xC22E94},
     {"GREY", 0xA6ACB6},   {"GRAY", 0xA6ACB6},   {"VIOLET", 0xB79AF0}, {"INDIGO", 0x4F46B8},
     {"GOLD", 0xD9AE38},   {"SILVER", 0xC9CDD4}, {"IVORY", 0xF5EFD5},  {"WHITE", 0xFFFFFF},
     {"BLACK", 0x0B0D11}});
constexpr int graph_hues = 13;
constexpr int lettered_hues = 4;
constexpr Colour white_ink{0xFFFFFF};

std::optional<Colour> hue_named(std::string_view text) {
  for (const Hue& hue : hues) {
    if (std::ranges::equal(text, hue.word, {}, upper)) return Colour{hue.rgb};
  }
  return {};
}

std::optional<Colour> hue_lettered(std::string_view text) {
  for (const Hue& hue : std::span(hues).first(lettered_hues)) {
    if (text.size() == 1 && upper(text[0]) == hue.word[0]) return Colour{hue.rgb};
  }
  return {};
}

// From 0 to 1, near enough to WCAG's luminance to choose an ink by.
float lightness_of(Colour colour) {
  const auto squared = [&](int index) {
    return static_cast<float>(colour.channel(index) * colour.channel(index)) / (255 * 255);
  };
  return 0.21F * squared(0) + 0.72F * squared(1) + 0.07F * squared(2);
}

TextStyle chip_style(float height, Colour colour) { return {height * 0.66F, colour, Face::bold}; }

}  // namespace

std::optional<Colour> colour_of(const csp::Model& model, Assignment value) {
  if (model.colours > 0) {
    // Past the end they come round again, paler.
    const int lap = value.value / graph_hues;
    return Colour{hues[value.value % graph_hues].rgb}.mixed(
        white_ink, lap == 0 ? 0 : 0.35F + 0.12F * static_cast<float>(lap));
  }
  const csp::Variable& variable = model.variables[value.variable];
  const csp::Value& own = variable.value(value.value);
  if (own.number) return {};
  const bool lettered =
      variable.size() >= 3 && std::ranges::all_of(*variable.values, [](const csp::Value& other) {
        return hue_lettered(other.text).has_value();
      });
  return lettered ? hue_lettered(own.text) : hue_named(own.text);
}

Colour ink_on(Colour ground) { return lightness_of(ground) > 0.26F ? ink::queen : white_ink; }

bool is_black_or_white(Colour colour) {
  return lightness_of(colour) < 0.03F || lightness_of(colour) > 0.8F;
}

std::string_view short_label(const csp::Model& model, Assignment value) {
  const csp::Variable& variable = model.variables[value.variable];
  const std::string& text = variable.value(value.value).text;
  Mask initials = 0;
  for (const csp::Value& other : *variable.values) {
    if (other.number || !hue_named(other.text)) return text;
    initials |= bit(upper(other.text[0]) - 'A');
  }
  if (size_of(initials) < variable.size()) return text;
  return std::string_view("ABCDEFGHIJKLMNOPQRSTUVWXYZ").substr(upper(text[0]) - 'A', 1);
}

float chip_width(const Painter& paint, std::string_view label, float height) {
  return std::max(height, paint.width_of(label, chip_style(height, {})) + height * 0.4F);
}

void draw_chip(Painter& paint, Rect rect, std::string_view label, std::optional<Colour> colour,
               Standing standing) {
  const Theme& theme = paint.theme;
  const float corner = rect.h * 0.22F;
  const float stroke = std::max(1.0F, rect.h * 0.07F);
  const bool fresh = standing == Standing::just_struck;
  const bool crossed = fresh || standing == Standing::struck;
  TextStyle style = chip_style(rect.h, fresh ? theme.bad : theme.dim);
  const bool chosen = standing == Standing::chosen;
  const bool stands = chosen || standing == Standing::left;
  if (stands && theme.on_paper) {
    if (colour) paint.fill(rect, theme.wash(*colour), corner);
    paint.outline(rect, chosen ? theme.text : theme.line.mixed(theme.dim, 0.4F), corner,
                  chosen ? stroke * 1.5F : 1);
    style.colour = theme.text;
  } else if (stands) {
    paint.fill(rect, colour.value_or(chosen ? theme.accent : theme.accent_wash), corner);
    style.colour = colour ? ink_on(*colour) : chosen ? theme.on_accent : theme.text;
    if (colour && chosen) {
      paint.outline(rect.inset(-stroke), theme.text, corner + stroke, stroke * 1.2F);
    } else if (colour && is_black_or_white(*colour)) {
      paint.outline(rect, theme.dim, corner);
    }
  } else if (fresh) {
    paint.fill(rect, theme.bad_wash, corner);
    paint.outline(rect, theme.bad, corner, stroke);
  } else {
    style.face = Face::regular;
    if (!crossed && !theme.on_paper)
      paint.fill(rect, colour.value_or(theme.dim).faded(0.12F), corner);
  }
  paint.text(rect.inset(1, 0), label, style, Align::centre);
  if (!crossed) return;
  const Rect slash = rect.inset(rect.h * 0.14F);
  paint.line({slash.x, slash.bottom()}, {slash.right(), slash.y},
             fresh ? theme.bad : theme.bad.faded(0.6F), fresh ? stroke * 1.3F : stroke);
}

}  // namespace stepback::draw
