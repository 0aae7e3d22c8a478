#include "draw/pseudocode.hpp"
#include "runs/narration.hpp"
#include "ui/workbench/panels.hpp"

namespace stepback::ui {

void code_panel(Context& ui, Rect rect, const Run& run) {
  const Algorithm& algorithm = *run.spec.algorithm;
  // A quiz is about the next step, so it points at no line, and all of them are read out.
  if (ui.app.workbench().quiz()) {
    std::string lines = "Pseudocode:";
    for (const CodeLine& line : algorithm.code) lines += concat(' ', trimmed(line.text), ';');
    expose(ui, rect, "code", oriented(run.spec, lines));
    draw_pseudocode(ui.paint, rect, run.spec, std::nullopt);
    return;
  }
  const std::size_t current = current_line(algorithm, run.machine());
  expose(ui, rect, "code",
         concat("Current line of pseudocode: ",
                trimmed(oriented(run.spec, algorithm.code[current].text))));
  draw_pseudocode(ui.paint, rect, run.spec, run.machine());
}

}  // namespace stepback::ui
