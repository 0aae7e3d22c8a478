// Runs one spec and prints it: as a result, as a trace, or as an animation.
#pragma once

#include "cli/output.hpp"
#include "runs/run_spec.hpp"
#include "runs/stall_watch.hpp"

namespace stepback::cli {

struct Presentation {
  bool json = false;
  bool trace = false;
  bool animate = false;
  double speed = 10;  // steps a second, when animating
  // More for the JSON object, as `"key":value,`.
  std::string extra_json;
};

// To be asked after each advance of one machine.
void refuse_if_stalled(const Machine& machine, StallWatch& watch);
ExitStatus exit_status_of(Status status);
ExitStatus run_and_print(const RunSpec& spec, Count last_step, const Presentation& presentation);

}  // namespace stepback::cli
