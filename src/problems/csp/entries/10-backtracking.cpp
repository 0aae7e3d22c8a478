#include "problems/csp/search_guide.hpp"

namespace stepback::csp {

Algorithm backtracking_entry() {
  using enum Key;
  return entry<SearchGuide>(
      {.name = "backtracking",
       .title = "Backtracking",
       .gist = "Tries each value, and backs up",
       .summary = "tries each value of a variable in turn, and takes an "
                  "assignment back when none is legal",
       .keys = {all, variables, values, max_steps},
       .traits = {.graded = true, .tries_every_value = true, .counts_checks = true},
       .code = {{"search():", Cue::start},
                {"  if all are assigned: done", Cue::solution},
                {"  X = the next variable"},
                {"  for each value v of X:"},
                {"    if v breaks a constraint: skip", Cue::reject},
                {"    assign X = v", Cue::place},
                {"    search()"},
                {"    take X = v back", Cue::take_back}}});
}

}  // namespace stepback::csp
