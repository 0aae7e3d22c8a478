#include "draw/pseudocode.hpp"
#include "runs/narration.hpp"
#include "ui/workbench/panels.hpp"

namespace stepback::ui {

void code_panel(Context& ui, Rect rect, const Run& run) {
  const Algorithm& algorithm = *run.spec.algorithm;
  const std::size_t current = current_line(algorithm, run.machine());
  expose(ui, rect, "code",
         concat("Current line of pseudocode: ",
                trimmed(oriented(run.spec, algorithm.code[current].text))));
  draw_pseudocode(ui.paint, rect, run.spec, run.machine());
}

}  // namespace stepback::ui
