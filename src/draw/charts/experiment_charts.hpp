// The charts of an experiment's results. Each cuts its height from `flow`, and aims for `height`.
#pragma once

#include "draw/painter.hpp"
#include "runs/sentence.hpp"
#include "study/experiment_chart.hpp"

namespace stepback::draw {

// A part of a chart, which stands for a setting's runs that took from `fewest` to `most` steps.
struct RunsMark {
  Rect rect;
  std::string name;
  std::string words;
  int setting;
  Count fewest = 0;
  Count most = unlimited;
};

struct Charted {
  std::vector<RunsMark> marks;
  Sentence legend;  // to go under it
};

// Whichever of the rest it names. Its view is not the table, and it lacks nothing.
Charted draw_experiment(Painter& paint, Rect& flow, float height, const ExperimentChart& chart);

Charted draw_heat_map(Painter& paint, Rect& flow, float height, const Experiment& experiment);
// The experiment must have several board sizes.
Charted draw_work_chart(Painter& paint, Rect& flow, float height, const Experiment& experiment,
                        const Measure& measure);
// All its algorithms must count boards.
Charted draw_budget_chart(Painter& paint, Rect& flow, float height, const Experiment& experiment);
// For an experiment on one instance.
Charted draw_work_table(Painter& paint, Rect& flow, float height, const Experiment& experiment,
                        const Measure& measure);
Charted draw_length_chart(Painter& paint, Rect& flow, float height, const Experiment& experiment,
                          int index);

}  // namespace stepback::draw
