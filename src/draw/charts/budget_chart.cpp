// For each setting, the share of runs that were solved within a budget of boards evaluated.
#include <algorithm>
#include <cmath>

#include "core/sorting.hpp"
#include "draw/charts/curves.hpp"
#include "draw/charts/experiment_charts.hpp"
#include "draw/charts/plot.hpp"
#include "study/experiment_report.hpp"

namespace stepback::draw {
namespace {

// At budgets that are evenly spaced along the axis. Each point is exact for its own budget.
std::vector<Point> budget_curve(const Plot& plot, const Axis& budgets,
                                const Experiment::Setting& setting) {
  const int pieces = std::clamp(static_cast<int>(plot.area().w / 12), 8, 80);
  std::vector<int> solved(pieces + 1);
  double ended = 0;
  for (const RunResult& result : setting.results) {
    ended += result.status == Status::running ? 0 : 1;
    if (result.status != Status::solved) continue;
    const double share = budgets.share_of(static_cast<double>(result.counters.evaluations));
    ++solved[static_cast<std::size_t>(std::ceil(share * pieces))];
  }
  std::vector<Point> points;
  for (int piece = 0, so_far = 0; ended > 0 && piece <= pieces; ++piece) {
    so_far += solved[piece];
    points.push_back(
        {plot.x(budgets.value_at(1.0 * piece / pieces)), plot.y(100 * so_far / ended)});
  }
  return points;
}

// The first setting of each algorithm, then the second, for as long as there are lines to give.
std::vector<int> settings_drawn(const Experiment& experiment, std::size_t most) {
  const auto& settings = experiment.settings();
  std::vector<int> drawn;
  const std::size_t wanted = std::min(most, settings.size());
  for (int turn = 0; drawn.size() < wanted; ++turn) {
    for (int index = 0, first = 0; index < std::ssize(settings) && drawn.size() < wanted; ++index) {
      if (settings[index].spec.algorithm != settings[first].spec.algorithm) first = index;
      if (index - first == turn) drawn.push_back(index);
    }
  }
  heap_sort(drawn);
  return drawn;
}

}  // namespace

Charted draw_budget_chart(Painter& paint, Rect& flow, float height, const Experiment& experiment) {
  const auto& settings = experiment.settings();
  const std::vector<int> drawn = settings_drawn(experiment, paint.theme.series.size());
  std::vector<std::string> names;
  Count most = 10;
  Count fewest = unlimited;
  for (const int index : drawn) {
    names.push_back(experiment.label_of(settings[index].spec));
    for (const RunResult& result : settings[index].results) {
      most = std::max(most, result.counters.evaluations);
      if (result.status == Status::solved) fewest = std::min(fewest, result.counters.evaluations);
    }
  }
  double least = 1;
  while (10 * least < static_cast<double>(std::min(fewest, most))) least *= 10;
  const Axis budgets{least, 1.5 * static_cast<double>(most), true};
  // Above the lines, since a phone seldom shows the foot of a chart too.
  draw_curve_names(paint, flow, names);
  flow.cut_top(4);
  const Plot plot(paint, flow.cut_top(std::max(240.0F, height - 90), 6),
                  "Solved, by boards evaluated (log scale)", "boards", budgets,
                  {.most = 100, .unit = "%", .ticks = {0, 25, 50, 75, 100}});
  std::vector<RunsMark> marks;
  for (std::size_t curve = 0; curve < drawn.size(); ++curve) {
    const std::vector<Point> points = budget_curve(plot, budgets, settings[drawn[curve]]);
    if (points.empty()) continue;
    for (std::size_t next = 1; next < points.size(); ++next)
      draw_curve_piece(paint, points[next - 1], points[next], curve);
    // Each marker has its own height, so that curves which lie together do not hide each other's.
    const float climbed =
        0.25F + 0.6F * static_cast<float>(curve) / static_cast<float>(drawn.size());
    const float level = points.front().y + climbed * (points.back().y - points.front().y);
    const Point at =
        level == points.front().y
            ? points[points.size() - 1 - curve]
            : *std::ranges::find_if(points, [&](Point point) { return point.y <= level; });
    draw_curve_marker(paint, at, curve);
    marks.push_back({Rect::around(at, 18, 18), concat("point:", curve),
                     describe_setting(experiment, settings[drawn[curve]]), drawn[curve]});
  }
  return {
      std::move(marks),
      say("Further left is cheaper. A line that ends below the top had runs that gave up.",
          drawn.size() < settings.size() ? warn(" Only ", drawn.size(), " of the ", settings.size(),
                                                " settings are drawn; the table has them all.")
                                         : say())};
}

}  // namespace stepback::draw
