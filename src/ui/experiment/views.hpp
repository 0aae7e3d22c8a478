// The views of an experiment's results. Each cuts its height from `flow`, and aims for `height`.
#pragma once

#include "draw/charts/experiment_charts.hpp"
#include "ui/context.hpp"

namespace stepback::ui {

void results_chart(Context& ui, Rect& flow, float height);
void results_table(Context& ui, Rect& flow, float height);

// Those of the charted setting's runs that the list of runs holds.
struct ChosenRuns {
  Count fewest = 0;
  Count most = unlimited;
};

// The words under a view, which first say whether any of these settings' runs are missing.
void legend(Context& ui, Rect& flow, std::span<const Experiment::Setting> settings,
            const Sentence& words);

// Makes a mark on a picture explain itself, and open the list of its runs.
void leads_to_runs(Context& ui, const RunsMark& mark);

}  // namespace stepback::ui
