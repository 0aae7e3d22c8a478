#include "draw/pseudocode.hpp"
#include "runs/narration.hpp"
#include "ui/workbench/panels.hpp"

namespace stepback::ui {

Rect code_panel(Context& ui, Rect& flow, const Run& run, float spacing) {
  const Algorithm& algorithm = *run.spec.algorithm;
  // A quiz is about the next step, so it points at no line, and all of them are read out.
  std::optional<std::size_t> current;
  std::string spoken = "Pseudocode:";
  if (ui.app.workbench().quiz()) {
    for (const CodeLine& line : algorithm.code)
      spoken += concat(' ', trimmed(text_of(run.spec, line)), ';');
  } else {
    current = current_line(algorithm, run.machine());
    spoken = concat("Current line of pseudocode: ",
                    trimmed(text_of(run.spec, algorithm.code[*current])));
  }
  const Rect top = flow;
  const Rect lit = draw_pseudocode(ui.paint, flow, run.spec, current, spacing);
  expose(ui, {top.x, top.y, top.w, flow.y - top.y}, "code", spoken);
  flow.cut_top(8);
  return lit;
}

}  // namespace stepback::ui
