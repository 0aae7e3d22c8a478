// Judges a trace of any systematic search, by the traits of its algorithm.
#pragma once

#include "runs/run_spec.hpp"
#include "runs/traces/judge.hpp"

namespace stepback {

std::unique_ptr<Judge> make_search_judge(const RunSpec& spec, const Convention& convention,
                                         bool strict);

}  // namespace stepback
