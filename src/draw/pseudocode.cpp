#include "draw/pseudocode.hpp"

#include "runs/narration.hpp"

namespace stepback::draw {

float pseudocode_height(const Algorithm& algorithm) {
  constexpr float line_height = 22;
  return line_height * static_cast<float>(algorithm.code.size());
}

void draw_pseudocode(Painter& paint, Rect rect, const RunSpec& spec, const Machine& machine) {
  draw_pseudocode(paint, rect, spec, current_line(*spec.algorithm, machine));
}

void draw_pseudocode(Painter& paint, Rect rect, const RunSpec& spec,
                     std::optional<std::size_t> current) {
  const Algorithm& algorithm = *spec.algorithm;
  // One size for all lines, or their indentation would not line up.
  std::vector<std::string> lines;
  lines.reserve(algorithm.code.size());
  for (const CodeLine& line : algorithm.code) lines.push_back(oriented(spec, line.text));
  const std::string longest = std::ranges::max(lines, {}, &std::string::size);
  const float height = rect.h / static_cast<float>(lines.size());
  TextStyle style{std::clamp(height * 0.8F, 9.0F, 14.0F), paint.theme.text, Face::code};
  while (style.size > 9 && paint.width_of(longest, style) > rect.w) style.size -= 0.5F;

  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Rect line = rect.cut_top(height);
    style.colour = i == current ? paint.theme.accent : paint.theme.text;
    if (i == current) {
      paint.fill(line.inset(-7, 0), paint.theme.accent_wash, 5);
      paint.fill({line.x - 7, line.y + 3, 3, line.h - 6}, paint.theme.accent, 1.5F);
    }
    paint.text(line, lines[i], style);
  }
}

}  // namespace stepback::draw
