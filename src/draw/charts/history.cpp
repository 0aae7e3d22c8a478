#include "draw/charts/history.hpp"

#include "core/text.hpp"

namespace stepback::draw {
namespace {

// Samples that share a pixel become one stroke from their lowest value to their highest.
void draw_curve(Painter& paint, const Plot& plot, std::span<const Sample> samples, Colour colour,
                float thickness) {
  std::vector<Point> ends;
  for (std::size_t i = 0; i < samples.size();) {
    const float x = plot.x(static_cast<double>(samples[i].step));
    Sample merged = samples[i];
    for (++i; i < samples.size() && plot.x(static_cast<double>(samples[i].step)) < x + 1; ++i) {
      merged = {samples[i].step, std::min(merged.low, samples[i].low),
                std::max(merged.high, samples[i].high), samples[i].value};
    }
    ends.push_back({x, plot.y(merged.value)});
    if (merged.high > merged.low)
      paint.fill({x - 0.7F, plot.y(merged.high), 1.4F, plot.y(merged.low) - plot.y(merged.high)},
                 colour);
  }
  // One polyline would have spikes at its sharp corners.
  for (std::size_t i = 1; i < ends.size(); ++i) paint.line(ends[i - 1], ends[i], colour, thickness);
}

void draw_curves(Painter& paint, const Plot& plot, const Chart& chart, std::size_t first,
                 std::size_t end, float paleness) {
  const auto pale = [&](Colour colour) { return colour.mixed(paint.theme.card, paleness); };
  const bool two = !chart.second.empty();
  if (two)
    draw_curve(paint, plot, std::span(chart.second).subspan(first, end - first),
               pale(paint.theme.dim), 1);
  draw_curve(paint, plot, std::span(chart.samples).subspan(first, end - first), pale(chart.colour),
             two ? 2.5F : 1.5F);
}

Chart temperature_chart(const Theme& theme, const Series& series) {
  const double start = series.buckets()[0].temperature;
  const double end = std::max(series.buckets().back().temperature, 1e-12);
  Chart chart{"temperature",
              "Temperature (log scale)",
              {std::min(end, start / 10), start, true},
              theme.warn};
  for (const Series::Bucket& bucket : series.buckets()) {
    chart.samples.push_back(
        {bucket.step, bucket.temperature, bucket.temperature, bucket.temperature});
  }
  return chart;
}

Chart acceptance_chart(const Theme& theme, const Series& series) {
  const auto& buckets = series.buckets();
  const std::size_t window =
      std::max<std::size_t>(buckets.size() / 25, (20 + series.width() - 1) / series.width());
  Chart chart{"acceptance",
              concat("Accepted, of the last ", plural(window * series.width(), "step")),
              {.most = 100, .unit = "%", .ticks = {0, 50, 100}},
              theme.good};
  for (std::size_t i = 1; i < buckets.size(); ++i) {
    const Series::Bucket& earlier = buckets[i - std::min(i, window)];
    const double share = 100 * static_cast<double>(buckets[i].moves - earlier.moves) /
                         static_cast<double>(buckets[i].step - earlier.step);
    chart.samples.push_back({buckets[i].step, share, share, share});
  }
  return chart;
}

std::vector<Chart> gauge_charts(const Theme& theme, std::span<const Gauge> gauges,
                                const Series& series) {
  const std::array colours{theme.accent, theme.warn, theme.good};
  std::vector<Chart> charts;
  for (std::size_t index = 0; index < gauges.size(); ++index) {
    const Gauge& gauge = gauges[index];
    const std::string name(gauge.label);
    const bool is_second = gauge.title.empty();
    if (is_second) {
      charts.back().second_name = name;
    } else {
      charts.push_back(
          {name, std::string(gauge.title), {}, colours[charts.size() % colours.size()], 4});
    }
    Chart& chart = charts.back();
    double lowest = series.buckets()[0].readings[index];
    for (const Series::Bucket& bucket : series.buckets()) {
      const double value = bucket.readings[index];
      (is_second ? chart.second : chart.samples).push_back({bucket.step, value, value, value});
      chart.axis.most = std::max(chart.axis.most, std::ceil(value));
      lowest = std::min(lowest, value);
    }
    if (gauge.scale == Gauge::Scale::own_range)
      chart.axis.least = std::min(std::floor(lowest), chart.axis.most - 1);
    if (gauge.scale == Gauge::Scale::percentage)
      chart.axis = {.most = 100, .unit = "%", .ticks = {0, 50, 100}};
  }
  return charts;
}

}  // namespace

Chart cost_chart(const Theme& theme, const Series& series, std::string_view counted) {
  Chart chart{"cost", concat("Cost (", counted, ')'), {}, theme.accent, 15};
  for (const Series::Bucket& bucket : series.buckets()) {
    chart.samples.push_back({bucket.step, static_cast<double>(bucket.levels.low),
                             static_cast<double>(bucket.levels.high),
                             static_cast<double>(bucket.level)});
    chart.axis.most = std::max(chart.axis.most, chart.samples.back().high);
  }
  return chart;
}

std::vector<Chart> charts_of(const Theme& theme, const RunSpec& spec, const Series& series) {
  if (!spec.algorithm->gauges.empty()) return gauge_charts(theme, spec.algorithm->gauges, series);
  std::vector charts{cost_chart(theme, series, spec.problem().cost)};
  if (!spec.algorithm->is_local()) charts[0].title = "Depth of the search";
  if (!spec.traits().cools) return charts;
  charts.push_back(temperature_chart(theme, series));
  charts.push_back(acceptance_chart(theme, series));
  return charts;
}

Plot draw_chart(Painter& paint, Rect rect, const Chart& chart, const Timeline& timeline,
                bool with_steps) {
  Plot plot(paint, rect, chart.title, with_steps ? "step" : "",
            {0, static_cast<double>(std::max<Count>(1, timeline.horizon()))}, chart.axis);
  const std::span<const Sample> samples(chart.samples);
  const auto past = static_cast<std::size_t>(
      std::ranges::upper_bound(samples, timeline.step(), {}, &Sample::step) - samples.begin());
  draw_curves(paint, plot, chart, std::max<std::size_t>(past, 1) - 1, samples.size(), 0.65F);
  draw_curves(paint, plot, chart, 0, past, 0);
  const Rect area = plot.area();
  paint.fill({plot.x(static_cast<double>(timeline.step())) - 0.5F, area.y, 1, area.h},
             paint.theme.text);
  return plot;
}

void draw_charts_so_far(Painter& paint, Rect rect, std::span<const Chart> charts, Count last_step) {
  constexpr float gap = 14;
  const float each = (rect.h + gap - Plot::axis_height) / static_cast<float>(charts.size());
  for (const Chart& chart : charts) {
    const bool last = &chart == &charts.back();
    const Plot plot(paint, last ? rect : rect.cut_top(each - gap, gap), chart.title,
                    last ? "step" : "", {0, static_cast<double>(std::max<Count>(1, last_step))},
                    chart.axis);
    draw_curves(paint, plot, chart, 0, chart.samples.size(), 0);
    if (chart.samples.empty()) continue;
    const Sample& now = chart.samples.back();
    paint.disc({plot.x(static_cast<double>(now.step)), plot.y(now.value)}, 3.5F, chart.colour);
  }
}

void draw_skyline(Painter& paint, Rect rect, const Timeline& timeline, Count horizon,
                  Colour colour) {
  const Series& series = timeline.series();
  Count tallest = 1;
  for (const Series::Bucket& bucket : series.buckets())
    tallest = std::max(tallest, bucket.levels.high);
  const int columns = static_cast<int>(rect.w / 2);
  const auto step_at = [&](int column) {
    return static_cast<Count>(std::round(static_cast<double>(horizon) * column / columns));
  };
  for (int column = 0; column < columns && step_at(column) <= timeline.horizon(); ++column) {
    Count level = 0;
    for (const auto* bucket = &series.at(step_at(column));
         bucket <= &series.at(step_at(column + 1)); ++bucket) {
      level = std::max(level, bucket->levels.high);
    }
    const float height = rect.h * static_cast<float>(level) / static_cast<float>(tallest);
    const Rect bar = rect.column(column, columns);
    if (level > 0) paint.fill({bar.x, rect.bottom() - height, bar.w, height}, colour);
  }
}

}  // namespace stepback::draw
