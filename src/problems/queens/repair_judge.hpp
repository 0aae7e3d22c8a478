// Judges a trace of min-conflicts.
#pragma once

#include "runs/run_spec.hpp"
#include "runs/traces/judge.hpp"

namespace stepback::queens {

std::unique_ptr<Judge> make_repair_judge(const RunSpec& spec, const Convention& convention);

}  // namespace stepback::queens
