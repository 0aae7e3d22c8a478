#pragma once
// An experiment's results as rows, for JSON and CSV. All rows of one kind have the same keys.

#include "runs/report.hpp"
#include "study/experiment.hpp"

namespace stepback {

Json setting_row(const ExperimentSpec& experiment, const Experiment::Setting& setting);
Json run_row(const ExperimentSpec& experiment, const Experiment::Setting& setting, Count run);

// Both end in a newline. Only a link holds a user's text. It begins with #, so is no formula, and
// its commas are all that needs quoting.
std::string csv_heading(const Json& row);
std::string csv_line(const Json& row);

// Writes a CSV file in slices, from the results as they are now, and returns true at its end. If
// some runs have not ended, each row says so in a last column, `partial`.
std::function<bool(std::string& csv, const OutOfTime&)> csv_writer(const Experiment& experiment,
                                                                   bool each_run);

// "steps", or "boards evaluated"
std::string_view unit_of(const Measure& measure);
// Whether an algorithm has any use for a counter.
bool keeps_count(const Algorithm& algorithm, Counter counter);
// Most of its runs found a solution or proved that there is none, and this counts its work.
bool settles(const Experiment::Setting& setting, Counter counter);
// The first of those that settle it with the least. Null if none does.
const Experiment::Setting* least_work(const Experiment& experiment, Counter counter);

// "Part results: 86 of 200 runs." It is empty if all of these settings' runs have ended.
std::string describe_shortfall(std::span<const Experiment::Setting> settings);
// "65% (58% to 71%)"
std::string describe_rate(const Summary& summary);
// "≥ 917" where most runs gave up.
std::string describe_median(const Summary& summary, Counter counter);
// "solved" or "no solution" for a search with no randomness, and else its rate.
std::string describe_outcome(const Summary& summary);
// Its label, and all of those in a sentence or two.
std::string describe_setting(const Experiment& experiment, const Experiment::Setting& setting);

}  // namespace stepback
