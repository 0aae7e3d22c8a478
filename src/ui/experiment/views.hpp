// The views of an experiment's results. Each cuts its height from `flow`, and aims for `height`.
#pragma once

#include "draw/charts/experiment_charts.hpp"
#include "ui/context.hpp"

namespace stepback::ui {

void heat_map(Context& ui, Rect& flow, float height);
void work_chart(Context& ui, Rect& flow, float height);
void length_chart(Context& ui, Rect& flow, float height);
void results_table(Context& ui, Rect& flow, float height);

// The setting whose run lengths are shown, and those of its runs that the list of runs holds.
struct ChosenRuns {
  std::optional<int> setting;
  Count fewest = 0;
  Count most = unlimited;
};
int charted_setting(Context& ui);

// Makes a mark on a picture explain itself, and open the list of its runs.
void leads_to_runs(Context& ui, const RunsMark& mark);

}  // namespace stepback::ui
