// How many steps each run of one setting took.

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "study/experiment_report.hpp"
#include "ui/experiment_views.hpp"
#include "ui/plot.hpp"
#include "ui/text.hpp"
#include "ui/widgets.hpp"

namespace stepback::ui {
namespace {

struct Bin {
  Count solved = 0;
  Count unsolved = 0;
};

// The smallest of 1, 2, 5, 10, 20... that needs no more than this many bins.
Count bin_width(Count longest, Count most_bins) {
  Count width = 1;
  for (int i = 0; longest / width >= most_bins; ++i) width = width * (i % 3 == 1 ? 5 : 4) / 2;
  return width;
}

void draw_unsolved(Context& ui, Rect bar) {
  ui.paint.fill(bar, ui.theme.warn_wash);
  ui.paint.push_clip(bar);
  for (int stripe = 0; static_cast<float>(7 * stripe) < bar.h + bar.w; ++stripe) {
    const float y = bar.y + static_cast<float>(7 * stripe);
    ui.paint.line({bar.x, y}, {bar.right(), y - bar.w}, ui.theme.warn, 1.5F);
  }
  ui.paint.pop_clip();
  ui.paint.outline(bar, ui.theme.warn);
}

}  // namespace

int charted_setting(Context& ui) {
  const auto last =
      static_cast<float>(ui.app.screens().experiments.experiment().settings().size() - 1);
  return static_cast<int>(std::min(ui.memory.number("lengths:setting", last), last));
}

void length_chart(Context& ui, Rect& flow, float height) {
  const Experiment& experiment = ui.app.screens().experiments.experiment();
  const int index = charted_setting(ui);
  const Experiment::Setting& setting = experiment.settings()[index];
  Count longest = 0;
  for (const RunResult& result : setting.results)
    longest = std::max(longest, result.counters.steps);
  const Count width = bin_width(longest, flow.w > 500 ? 40 : 16);
  std::vector<Bin> bins(longest / width + 1);
  Count tallest = 1;
  for (const RunResult& result : setting.results) {
    if (result.status == Status::running) continue;
    Bin& bin = bins[result.counters.steps / width];
    ++(result.status == Status::solved ? bin.solved : bin.unsolved);
    tallest = std::max(tallest, bin.solved + bin.unsolved);
  }
  const Plot plot(ui, flow.cut_top(std::max(220.0F, height - 36), 6),
                  "Runs of " + experiment.label_of(setting.spec), "steps",
                  {0, static_cast<double>(bins.size() * width)}, {0, static_cast<double>(tallest)});
  for (Count i = 0; i < bins.size(); ++i) {
    const auto [solved, unsolved] = bins[i];
    if (solved + unsolved == 0) continue;
    const float left = plot.x(static_cast<double>(i * width)) + 1;
    const float thickness = plot.x(static_cast<double>((i + 1) * width)) - left - 1;
    const auto bar = [&](Count from, Count to) {
      return Rect{left, plot.y(static_cast<double>(to)), thickness,
                  plot.y(static_cast<double>(from)) - plot.y(static_cast<double>(to))};
    };
    if (solved > 0) ui.paint.fill(bar(0, solved), ui.theme.accent);
    if (unsolved > 0) draw_unsolved(ui, bar(solved, solved + unsolved));
    const Count last = (i + 1) * width - 1;
    leads_to_runs(ui, bar(0, tallest), concat("bar:", i),
                  concat(width > 1 ? concat(grouped(i * width), " to ") : "", plural(last, "step"),
                         ": ", grouped(solved), " solved, ", grouped(unsolved), " not."),
                  index, i * width, last);
  }
  remark(
      ui, flow, "legend",
      say("Solid: solved. Striped: ended without a solution, at the step where the run stopped."));
}

}  // namespace stepback::ui
