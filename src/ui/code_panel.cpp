#include "runs/narration.hpp"
#include "ui/panels.hpp"

namespace stepback::ui {
namespace {

constexpr float line_height = 22;

}  // namespace

float code_height(const Run& run) {
  return line_height * static_cast<float>(run.spec.algorithm->code.size());
}

void code_panel(Context& ui, Rect rect, const Run& run) {
  const Algorithm& algorithm = *run.spec.algorithm;
  const std::size_t current = current_line(algorithm, run.machine());
  expose(ui, rect, "code",
         concat("Current line of pseudocode: ",
                trimmed(oriented(run.spec, algorithm.code[current].text))));

  // One size for all lines, or their indentation would not line up.
  std::vector<std::string> lines;
  lines.reserve(algorithm.code.size());
  for (const CodeLine& line : algorithm.code) lines.push_back(oriented(run.spec, line.text));
  const std::string longest = std::ranges::max(lines, {}, &std::string::size);
  const float height = rect.h / static_cast<float>(lines.size());
  TextStyle style{std::clamp(height * 0.8F, 9.0F, 14.0F), ui.theme.text, Face::code};
  while (style.size > 9 && ui.paint.width_of(longest, style) > rect.w) style.size -= 0.5F;

  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Rect line = rect.cut_top(height);
    style.colour = i == current ? ui.theme.accent : ui.theme.text;
    if (i == current) {
      ui.paint.fill(line.inset(-7, 0), ui.theme.accent_wash, 5);
      ui.paint.fill({line.x - 7, line.y + 3, 3, line.h - 6}, ui.theme.accent, 1.5F);
    }
    ui.paint.text(line, lines[i], style);
  }
}

}  // namespace stepback::ui
