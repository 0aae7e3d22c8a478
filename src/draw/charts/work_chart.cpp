// Median work against N, with a line for each algorithm and setting.
#include <algorithm>
#include <cmath>

#include "core/sorting.hpp"
#include "draw/charts/curves.hpp"
#include "draw/charts/experiment_charts.hpp"
#include "draw/charts/plot.hpp"
#include "study/experiment_report.hpp"

namespace stepback::draw {
namespace {

struct Curve {
  std::string label;
  std::vector<int> settings;  // by rising N
};

std::vector<Curve> curves_of(const Experiment& experiment) {
  std::vector<Curve> curves;
  const auto& settings = experiment.settings();
  for (int index = 0; index < std::ssize(settings); ++index) {
    const std::string label = experiment.label_of(settings[index].spec, std::array{Key::n});
    if (std::ranges::count(curves, label, &Curve::label) == 0) curves.push_back({label});
    if (settings[index].summary.runs > 0)
      std::ranges::find(curves, label, &Curve::label)->settings.push_back(index);
  }
  for (Curve& curve : curves)
    heap_sort(curve.settings,
              [&](int index) { return std::pair(settings[index].spec.n(), index); });
  return curves;
}

}  // namespace

Charted draw_work_chart(Painter& paint, Rect& flow, float height, const Experiment& experiment,
                        const Measure& measure) {
  const auto& settings = experiment.settings();
  const std::vector<double>& sizes = experiment.spec().list(Key::n);
  std::vector<RunsMark> marks;
  std::vector<Curve> curves = curves_of(experiment);
  const bool too_many = curves.size() > paint.theme.series.size();
  if (too_many) curves.resize(paint.theme.series.size());
  double most = 10;
  for (const auto& setting : settings)
    most = std::max(most, setting.summary.centre(measure.counter).interval.high);
  const auto [smallest, largest] = std::ranges::minmax(sizes);
  const bool spread = largest > 30 * smallest;
  const Axis across = spread ? Axis{smallest / 1.3, largest * 1.8, true}
                             : Axis{smallest - 0.5, largest + 0.5 + (largest - smallest) / 25};
  const Plot plot(paint, flow.cut_top(std::max(240.0F, height - 66), 6),
                  concat("Median ", unit_of(measure), " (log scale)"), "N", across,
                  {1, std::pow(10, std::ceil(std::log10(most))), true});
  const auto point_of = [&](int index) {
    return Point{plot.x(settings[index].spec.n()),
                 plot.y(settings[index].summary.centre(measure.counter).median)};
  };
  for (std::size_t i = 0; i < curves.size(); ++i) {
    const Colour colour = paint.theme.series[i];
    const std::vector<int>& own = curves[i].settings;
    for (std::size_t next = 1; next < own.size(); ++next)
      draw_curve_piece(paint, point_of(own[next - 1]), point_of(own[next]), i);
    for (const int index : own) {
      const Summary& summary = settings[index].summary;
      const Point at = point_of(index);
      if (summary.has_median_interval())
        paint.line({at.x, plot.y(summary.centre(measure.counter).interval.low)},
                   {at.x, plot.y(summary.centre(measure.counter).interval.high)}, colour, 1);
      if (summary.median_is_floor()) {
        paint.polygon(std::array{at + Point{0, -9}, at + Point{7, 4}, at + Point{-7, 4}}, colour);
      } else {
        draw_curve_marker(paint, at, i);
      }
      marks.push_back({Rect::around(at, 18, 18), concat("point:", index),
                       describe_setting(experiment, settings[index]), index});
    }
  }
  // Lines may end together, and then their numbers stand one over another, in the same order.
  std::vector<int> ended;
  for (int i = 0; i < std::ssize(curves); ++i) {
    if (!curves[i].settings.empty()) ended.push_back(i);
  }
  const auto end_of = [&](int curve) { return point_of(curves[curve].settings.back()); };
  heap_sort(ended, [&](int curve) { return std::pair(-end_of(curve).y, curve); });
  std::vector<Rect> numbers;
  for (const int curve : ended) {
    Rect number{end_of(curve).x + 9, end_of(curve).y - 6, 12, 13};
    const auto meets = [&](Rect other) { return !other.clipped_to(number).empty(); };
    while (std::ranges::any_of(numbers, meets)) number.y -= 2;
    numbers.push_back(number);
    paint.text(number, std::to_string(curve + 1),
               {small_size, paint.theme.series[curve], Face::bold});
  }
  std::vector<std::string> names(curves.size());
  std::ranges::transform(curves, names.begin(), &Curve::label);
  draw_curve_names(paint, flow, names);
  flow.cut_top(4);
  return {std::move(marks),
          say("A triangle means that most runs gave up, so a solution takes at least that long. "
              "Upright lines are 95% intervals.",
              too_many ? " Only the first eight lines are drawn; the table has them all." : "")};
}

}  // namespace stepback::draw
