#include "ui/experiment/views.hpp"

#include "study/experiment_report.hpp"

namespace stepback::ui {

void results_chart(Context& ui, Rect& flow, float height) {
  const ExperimentChart chart = ui.app.screens().experiments.chart();
  if (chart.lacks_sizes()) {
    paragraph(ui, flow, "legend",
              say("This chart needs several board sizes. List some under ", strong("Board size"),
                  ", or pick ", strong("Systematic search against N"), '.'));
    return;
  }
  if (chart.lacks_boards()) {
    paragraph(ui, flow, "legend",
              say("Only the local searches for queens evaluate whole boards. Leave the others out, "
                  "or pick ",
                  strong("All local searches, fairly"), '.'));
    return;
  }
  const Charted charted = draw_experiment(ui.paint, flow, height, chart);
  for (const RunsMark& mark : charted.marks) leads_to_runs(ui, mark);
  legend(ui, flow, chart.settings(), charted.legend);
}

void legend(Context& ui, Rect& flow, std::span<const Experiment::Setting> settings,
            const Sentence& words) {
  const std::string shortfall = describe_shortfall(settings);
  remark(ui, flow, "legend", shortfall.empty() ? words : say(warn(shortfall), ' ', words));
}

void leads_to_runs(Context& ui, const RunsMark& mark) {
  const Interaction state =
      ui.interact({.name = mark.name, .label = mark.words, .rect = mark.rect, .in_picture = true});
  if (state.hovered || state.focused) {
    ui.paint.outline(mark.rect, ui.theme.text, 4, 1.5F);
    ui.show_tooltip(mark.rect, mark.words + " Click for the runs.");
  }
  if (!state.activated) return;
  ui.send({Verb::chart_setting, mark.setting});
  ui.memory.of<ChosenRuns>() = {mark.fewest, mark.most};
  ui.sheet = "runs";
}

}  // namespace stepback::ui
