#include "problems/csp/search_guide.hpp"

namespace stepback::csp {

Algorithm backjumping_entry() {
  using enum Key;
  return entry<SearchGuide>(
      {.name = "backjumping",
       .title = "Backjumping",
       .gist = "Backs up to what is to blame",
       .summary = "notes whom each rejection blames (the conflict set), and at a dead end goes "
                  "straight back to the latest of them",
       .keys = {all, variables, values, max_steps},
       .traits =
           {.graded = true, .tries_every_value = true, .jumps_back = true, .counts_checks = true},
       .code = {{"search():", Cue::start},
                {"  if all are assigned: done", Cue::solution},
                {"  X = the next variable"},
                {"  for each value v of X:"},
                {"    if v clashes: add blame, skip", Cue::reject},
                {"    assign X = v", Cue::place},
                {"    blame = search()"},
                {"    take X = v back"},
                {"    if X is not in blame: return it", jump_cue},
                {"    else add the rest to X's own", Cue::take_back},
                {"  return X's blame"}}});
}

}  // namespace stepback::csp
