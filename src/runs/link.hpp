// The links of a problem's screen. docs/links.md gives the format.
#pragma once

#include "runs/fragment.hpp"
#include "runs/quiz_spec.hpp"
#include "runs/run_spec.hpp"

namespace stepback {

struct RunLink {
  // One run, or two to compare. The second shares the first's problem and start.
  std::vector<RunSpec> runs;
  std::optional<Count> step;
  // The position or puzzle is open for editing, so it need not be a legal start.
  bool editing = false;
  // It starts at `step`.
  std::optional<QuizSpec> quiz;
};

// What two compared runs have in common.
bool is_shared(Key key);
void copy_shared(const RunSpec& from, RunSpec& to);

// Takes the fields that it knows. Throws InputError.
RunLink take_run_link(const Problem& problem, Fragment& fragment);

// The field that says which instance.
void add_problem(Fragment& fragment, const RunSpec& spec);
Fragment fragment_of(const RunLink& link);
std::string link_to(const RunSpec& spec, std::optional<Count> step);

}  // namespace stepback
