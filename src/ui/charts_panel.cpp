// A local search's history: cost, and for annealing the temperature and the acceptance rate.
#include "ui/panels.hpp"
#include "ui/plot.hpp"

namespace stepback::ui {
namespace {

struct Sample {
  Count step;
  double low;
  double high;
  double value;
};

struct Chart {
  std::string name;
  std::string title;
  Axis axis;
  Colour colour;
  std::vector<Sample> samples;
};

Chart cost_chart(const Context& ui, const Series& series) {
  Chart chart{"cost", "Cost (attacking pairs)", {}, ui.theme.accent};
  for (const Series::Bucket& bucket : series.buckets()) {
    chart.samples.push_back({bucket.step, static_cast<double>(bucket.levels.low),
                             static_cast<double>(bucket.levels.high),
                             static_cast<double>(bucket.level)});
    chart.axis.most = std::max(chart.axis.most, chart.samples.back().high);
  }
  return chart;
}

Chart temperature_chart(const Context& ui, const Series& series) {
  const double start = series.buckets()[0].temperature;
  const double end = std::max(series.buckets().back().temperature, 1e-12);
  Chart chart{"temperature",
              "Temperature (log scale)",
              {std::min(end, start / 10), start, true},
              ui.theme.warn};
  for (const Series::Bucket& bucket : series.buckets()) {
    chart.samples.push_back(
        {bucket.step, bucket.temperature, bucket.temperature, bucket.temperature});
  }
  return chart;
}

Chart acceptance_chart(const Context& ui, const Series& series) {
  const auto& buckets = series.buckets();
  const std::size_t window =
      std::max<std::size_t>(buckets.size() / 25, (20 + series.width() - 1) / series.width());
  Chart chart{"acceptance",
              concat("Accepted, of the last ", plural(window * series.width(), "step")),
              {.most = 100, .unit = "%", .ticks = {0, 50, 100}},
              ui.theme.good};
  for (std::size_t i = 1; i < buckets.size(); ++i) {
    const Series::Bucket& earlier = buckets[i - std::min(i, window)];
    const double share = 100 * static_cast<double>(buckets[i].moves - earlier.moves) /
                         static_cast<double>(buckets[i].step - earlier.step);
    chart.samples.push_back({buckets[i].step, share, share, share});
  }
  return chart;
}

// Samples that share a pixel become one stroke from their lowest value to their highest.
void draw_curve(Context& ui, const Plot& plot, std::span<const Sample> samples, Colour colour) {
  Point pen;
  for (std::size_t i = 0; i < samples.size();) {
    const bool first = i == 0;
    const float x = plot.x(static_cast<double>(samples[i].step));
    Sample merged = samples[i];
    for (++i; i < samples.size() && plot.x(static_cast<double>(samples[i].step)) < x + 1; ++i) {
      merged = {samples[i].step, std::min(merged.low, samples[i].low),
                std::max(merged.high, samples[i].high), samples[i].value};
    }
    const Point end{x, plot.y(merged.value)};
    if (merged.high > merged.low)
      ui.paint.fill({x - 0.7F, plot.y(merged.high), 1.4F, plot.y(merged.low) - plot.y(merged.high)},
                    colour);
    if (!first) ui.paint.line(pen, end, colour, 1.5F);
    pen = end;
  }
}

void draw_chart(Context& ui, Rect rect, const Chart& chart, const Timeline& timeline,
                bool with_steps = true) {
  const Plot plot(ui, rect, chart.title, with_steps ? "step" : "",
                  {0, static_cast<double>(std::max<Count>(1, timeline.horizon()))}, chart.axis);
  const std::span<const Sample> samples(chart.samples);
  const auto past = static_cast<std::size_t>(
      std::ranges::upper_bound(samples, timeline.step(), {}, &Sample::step) - samples.begin());
  draw_curve(ui, plot, samples.subspan(std::max<std::size_t>(past, 1) - 1),
             chart.colour.mixed(ui.theme.card, 0.65F));
  draw_curve(ui, plot, samples.first(past), chart.colour);
  const Rect area = plot.area();
  ui.paint.fill({plot.x(static_cast<double>(timeline.step())) - 0.5F, area.y, 1, area.h},
                ui.theme.text);

  const Interaction state = ui.interact({.name = "chart:" + chart.name,
                                         .role = Role::picture,
                                         .label = "Chart: " + chart.title,
                                         .rect = area});
  if (samples.empty() || !(state.hovered || state.held || state.clicked)) return;
  const auto wanted = static_cast<Count>(std::round(plot.x_value_at(ui.pointer.at.x)));
  const Sample& sample =
      *std::min(std::ranges::lower_bound(samples, wanted, {}, &Sample::step), samples.end() - 1);
  const Point mark{plot.x(static_cast<double>(sample.step)), plot.y(sample.value)};
  ui.paint.disc(mark, 4, chart.colour);
  ui.show_tooltip(
      Rect::around(mark, 12, 12),
      concat("Step ", grouped(sample.step), ": ", chart.name, ' ',
             rounded_number(sample.value, chart.name == "cost" ? 15 : 3), chart.axis.unit));
  const bool seeks = state.clicked || (state.held && !ui.pointer.touch);
  if (seeks && sample.step != timeline.step())
    ui.send({Verb::seek, 0, static_cast<double>(sample.step)});
}

}  // namespace

void charts_panel(Context& ui, Rect rect, const Run& run) {
  const Series& series = run.timeline.series();
  if (!run.spec.algorithm->takes(Key::decay)) {
    draw_chart(ui, rect, cost_chart(ui, series), run.timeline);
    return;
  }
  Rect controls = rect.cut_bottom(ui.control_height - 6, 4);
  // They share one axis of steps. A short panel leaves out the later ones rather than squash them.
  const std::array charts{cost_chart, temperature_chart, acceptance_chart};
  const int count = std::clamp(static_cast<int>((rect.h - Plot::axis_height) / 56), 1, 3);
  const float height = (rect.h - Plot::axis_height) / static_cast<float>(count);
  for (int i = 0; i < count; ++i) {
    const bool last = i + 1 == count;
    draw_chart(ui, last ? rect : rect.cut_top(height - 5, 5), charts[i](ui, series), run.timeline,
               last);
  }
  const bool on = ui.app.workbench().player().moves_only();
  const Rect save = controls.cut_right(button_width(ui, "Export path") - 6, 8);
  button(ui, controls, {"moves-only", on ? "✓ Accepted moves only" : "Accepted moves only", {}, on},
         {Verb::set_moves_only, on ? 0 : 1});
  button(ui, save, {"export-path", "Export path"}, {Verb::export_path});
}

}  // namespace stepback::ui
