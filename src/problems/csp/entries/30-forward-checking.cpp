#include "problems/csp/search_guide.hpp"

namespace stepback::csp {

Algorithm forward_checking_entry() {
  using enum Key;
  return entry<SearchGuide>(
      {.name = "forward-checking",
       .title = "Forward checking",
       .gist = "Backs up when a domain empties",
       .summary = "strikes the values that each assignment rules out, and turns back as soon as "
                  "any variable has none left",
       .keys = {all, variables, values, max_steps},
       .traits = {.graded = true, .foresight = Foresight::all_variables, .counts_checks = true},
       .code = {{"search():", Cue::start},
                {"  if all are assigned: done", Cue::solution},
                {"  X = the next variable"},
                {"  for each value v left to X:"},
                {"    assign X = v, strike clashes", Cue::place},
                {"    if a domain is empty: skip", Cue::dead_end},
                {"    else search()"},
                {"    take X = v back", Cue::take_back}}});
}

}  // namespace stepback::csp
