// Files made from a run.
#pragma once

#include "messages/outbox.hpp"
#include "runs/run_spec.hpp"

namespace stepback {

// The start and every accepted move of a local search, to its end, made a slice at a time.
// It throws InputError if the file grows past its limit.
Preparation::Extend path_csv(const RunSpec& spec);

}  // namespace stepback
