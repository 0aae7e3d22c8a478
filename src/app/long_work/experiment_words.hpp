// What is said of an experiment and its results.
#pragma once

#include "runs/sentence.hpp"
#include "study/experiment.hpp"

namespace stepback {

// For the saved work: "experiment on australia, 4 algorithms, 16 settings".
std::string title_of(const Experiment& experiment);
// Which setting has done best so far. On one instance, that goes by `measure`.
Sentence narrate_results(const Experiment& experiment, const Measure& measure);

}  // namespace stepback
