#include "ui/experiment/views.hpp"

namespace stepback::ui {
namespace {

const Experiment& experiment_of(const Context& ui) {
  return ui.app.screens().experiments.experiment();
}

void finish_chart(Context& ui, Rect& flow, const Charted& chart) {
  for (const RunsMark& mark : chart.marks) leads_to_runs(ui, mark);
  remark(ui, flow, "legend", chart.legend);
}

}  // namespace

void heat_map(Context& ui, Rect& flow, float height) {
  finish_chart(ui, flow, draw_heat_map(ui.paint, flow, height, experiment_of(ui)));
}

void work_chart(Context& ui, Rect& flow, float height) {
  if (experiment_of(ui).spec().list(Key::n).size() < 2) {
    paragraph(ui, flow, "legend",
              say("This chart needs several board sizes. List some under ", strong("Board size"),
                  ", or pick ", strong("Systematic search against N"), '.'));
    return;
  }
  finish_chart(ui, flow, draw_work_chart(ui.paint, flow, height, experiment_of(ui)));
}

void length_chart(Context& ui, Rect& flow, float height) {
  finish_chart(ui, flow,
               draw_length_chart(ui.paint, flow, height, experiment_of(ui), charted_setting(ui)));
}

int charted_setting(Context& ui) {
  const int last = static_cast<int>(experiment_of(ui).settings().size()) - 1;
  std::optional<int>& chosen = ui.memory.of<ChosenRuns>().setting;
  if (!chosen) chosen = last;
  return std::min(*chosen, last);
}

void leads_to_runs(Context& ui, const RunsMark& mark) {
  const Interaction state =
      ui.interact({.name = mark.name, .label = mark.words, .rect = mark.rect});
  if (state.hovered || state.focused) {
    ui.paint.outline(mark.rect, ui.theme.text, 4, 1.5F);
    ui.show_tooltip(mark.rect, mark.words + " Click for the runs.");
  }
  if (!state.activated) return;
  ui.memory.of<ChosenRuns>() = {mark.setting, mark.fewest, mark.most};
  ui.sheet = "runs";
}

}  // namespace stepback::ui
