#include "draw/pseudocode.hpp"

#include "draw/paragraph.hpp"
#include "runs/narration.hpp"

namespace stepback::draw {

Rect draw_pseudocode(Painter& paint, Rect& flow, const RunSpec& spec,
                     std::optional<std::size_t> lit, float spacing) {
  // One size for all lines, or their indentation would not line up.
  std::vector<std::string> lines;
  lines.reserve(spec.algorithm->code.size());
  for (const CodeLine& line : spec.algorithm->code) lines.push_back(text_of(spec, line));
  const std::string longest = std::ranges::max(lines, {}, &std::string::size);
  TextStyle style{std::clamp(spacing * 0.8F, 12.0F, 14.0F), paint.theme.text, Face::code};
  while (style.size > 12 && paint.width_of(longest, style) > flow.w) style.size -= 0.5F;
  const float space = paint.width_of(" ", style) * (flow.w < 220 ? 0.6F : 1);

  Rect lit_place;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string_view words = trimmed(lines[i]);
    const float indent = space * static_cast<float>(lines[i].find_first_not_of(' '));
    const float height = words_height(paint, words, style, flow.w - indent);
    Rect line = flow.cut_top(height < spacing ? spacing : height + 6);
    style.colour = i == lit ? paint.theme.accent : paint.theme.text;
    if (i == lit) {
      lit_place = line;
      paint.fill(line.inset(-6, 0), paint.theme.accent_wash, 5);
      paint.fill({line.x - 6, line.y + 3, 3, line.h - 6}, paint.theme.accent, 1.5F);
    }
    line.cut_left(indent);
    draw_words(paint, line, words, style);
  }
  return lit_place;
}

}  // namespace stepback::draw
