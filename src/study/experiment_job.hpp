#pragma once
// What a worker does with a request to run part of an experiment.

#include <span>

#include "jobs/runner.hpp"
#include "study/experiment_spec.hpp"
#include "study/statistics.hpp"

namespace stepback {

struct RunNumber {
  int setting;
  int run;
};

std::string experiment_request(const ExperimentSpec& spec, std::span<const RunNumber> runs);
std::unique_ptr<Job> make_experiment_job(std::string_view request);
std::vector<RunResult> parse_run_results(std::string_view report);

}  // namespace stepback
