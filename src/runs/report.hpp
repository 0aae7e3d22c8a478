// A run's results as text that programs read, and its counters as people do.
#pragma once

#include "runs/run_spec.hpp"

namespace stepback {

std::string_view name_of(Status status);

// The first solution found, as the solver holds it; null if there is none yet.
const Board* solution_of(const Machine& machine);

// The parameters in force after `step` steps.
Json parameters_json(const RunSpec& spec, Count step);
// What `--json` prints, apart from the list of all solutions.
Json report(const RunSpec& spec, const Machine& machine);
// The same without `solution`, which may be too large to hold as JSON.
Json brief_report(const RunSpec& spec, const Machine& machine);
// One line, and valid even if a string in it is not UTF-8.
std::string dumped(const Json& json);

// Throws InputError, which names `what` and the line. Nesting is limited, to spare the stack.
Json parse_json(std::string_view what, std::string_view text);
// A string without its quotes, and a number in its shortest form.
std::string setting_text(const Json& value);

struct NamedCounter {
  std::string_view name;
  std::string value;
  bool matters_at_end = true;
};
// The counters that mean something for this algorithm, for people to read.
std::vector<NamedCounter> counters_for(const RunSpec& spec, const Machine& machine);

}  // namespace stepback
