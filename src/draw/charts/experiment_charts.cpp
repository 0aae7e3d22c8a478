#include "draw/charts/experiment_charts.hpp"

namespace stepback::draw {

Charted draw_experiment(Painter& paint, Rect& flow, float height, const ExperimentChart& chart) {
  const Experiment& experiment = chart.experiment;
  if (chart.view == ExperimentView::heat) return draw_heat_map(paint, flow, height, experiment);
  if (chart.view == ExperimentView::boards)
    return draw_budget_chart(paint, flow, height, experiment);
  if (chart.view == ExperimentView::lengths)
    return draw_length_chart(paint, flow, height, experiment, chart.setting);
  return experiment.spec().has_one_instance()
             ? draw_work_table(paint, flow, height, experiment, chart.measure)
             : draw_work_chart(paint, flow, height, experiment, chart.measure);
}

}  // namespace stepback::draw
