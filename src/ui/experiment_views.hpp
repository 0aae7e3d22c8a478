#pragma once
// The views of an experiment's results. Each cuts its height from `flow`, and aims for `height`.

#include "ui/screens.hpp"

namespace stepback::ui {

void heat_map(Context& ui, Rect& flow, float height);
void work_chart(Context& ui, Rect& flow, float height);
void length_chart(Context& ui, Rect& flow, float height);
void results_table(Context& ui, Rect& flow, float height);

// The setting whose run lengths are shown.
int charted_setting(Context& ui);

// Makes a mark on a picture explain itself, and open the list of a setting's runs that took from
// `fewest` to `most` steps.
void leads_to_runs(Context& ui, Rect mark, const std::string& name, const std::string& words,
                   int setting, Count fewest = 0, Count most = unlimited);

std::string describe_setting(const Experiment& experiment, const Experiment::Setting& setting);

}  // namespace stepback::ui
