// A local search's history, in as many of its charts as there is room for.
#include "draw/charts/history.hpp"
#include "ui/workbench/panels.hpp"

namespace stepback::ui {
namespace {

void chart_control(Context& ui, Rect rect, const Chart& chart, const Timeline& timeline,
                   bool with_steps = true) {
  const Plot plot = draw_chart(ui.paint, rect, chart, timeline, with_steps);
  const std::vector<Sample>& samples = chart.samples;
  const Interaction state = ui.interact({.name = "chart:" + chart.name,
                                         .role = Role::picture,
                                         .label = "Chart: " + chart.title,
                                         .rect = plot.area()});
  if (samples.empty() || !(state.hovered || state.held || state.clicked)) return;
  const auto wanted = static_cast<Count>(std::round(plot.x_value_at(ui.pointer.at.x)));
  const Sample& sample =
      *std::min(std::ranges::lower_bound(samples, wanted, {}, &Sample::step), samples.end() - 1);
  const Point mark{plot.x(static_cast<double>(sample.step)), plot.y(sample.value)};
  ui.paint.disc(mark, 4, chart.colour);
  ui.show_tooltip(Rect::around(mark, 12, 12),
                  concat("Step ", grouped(sample.step), ": ", chart.name, ' ',
                         rounded_number(sample.value, chart.digits), chart.axis.unit,
                         chart.second.empty()
                             ? ""
                             : concat(", ", chart.second_name, ' ',
                                      rounded_number(chart.second[&sample - samples.data()].value,
                                                     chart.digits))));
  const bool seeks = state.clicked || (state.held && !ui.pointer.touch);
  if (seeks && sample.step != timeline.step())
    ui.send({Verb::seek, 0, static_cast<double>(sample.step)});
}

}  // namespace

void cost_panel(Context& ui, Rect& flow, float height, const Run& run) {
  chart_control(ui, flow.cut_top(height, 8),
                cost_chart(ui.theme, run.timeline.series(), run.spec.problem().cost), run.timeline);
}

void charts_panel(Context& ui, Rect& flow, float height, const Run& run) {
  const bool has_path = run.spec.traits().cools;
  Rect rect = has_path ? flow.cut_top(height - ui.row_height - 4, 4) : flow.cut_top(height, 8);
  // They share one axis of steps. A short panel leaves out the later ones rather than squash them.
  const std::vector<Chart> charts = charts_of(ui.theme, run.spec, run.timeline.series());
  const int count = std::clamp(static_cast<int>((rect.h - Plot::axis_height) / 56), 1,
                               static_cast<int>(charts.size()));
  const float each = (rect.h - Plot::axis_height) / static_cast<float>(count);
  for (int i = 0; i < count; ++i) {
    const bool last = i + 1 == count;
    chart_control(ui, last ? rect : rect.cut_top(each - 5, 5), charts[i], run.timeline, last);
  }
  if (!has_path) return;
  const bool on = ui.app.workbench().player().moves_only();
  const std::array<std::string, 2> labels{"✓ Accepted moves only", "Save path"};
  const std::vector<Rect> places = places_for(ui, flow, labels, ui.row_height, 6);
  button(ui, places[0], {"moves-only", on ? labels[0] : "Accepted moves only", {}, on},
         {Verb::set_moves_only, on ? 0 : 1});
  button(ui, places[1], {"export-path", labels[1]}, {Verb::export_path});
}

}  // namespace stepback::ui
