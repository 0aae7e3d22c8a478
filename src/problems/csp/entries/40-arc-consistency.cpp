#include "problems/csp/search_guide.hpp"

namespace stepback::csp {

Algorithm arc_consistency_entry() {
  using enum Key;
  return entry<SearchGuide>(
      {.name = "arc-consistency",
       .title = "Arc consistency",
       .gist = "Runs AC-3 after each choice",
       .summary = "runs AC-3 before the search and after each assignment (MAC): a value goes if a "
                  "neighbour has nothing left that suits it",
       .keys = {all, variables, values, requeue, max_steps},
       .traits = {.graded = true,
                  .foresight = Foresight::all_variables,
                  .keeps_arcs_consistent = true,
                  .queues_arcs = true,
                  .counts_checks = true},
       .code = {{"queue every arc, then search():", Cue::start},
                {"  for each queued arc A>B:"},
                {"    drop A's unsupported values", Cue::revise},
                {"    if A is empty: fail", Cue::dead_end},
                {"    if any went: queue arcs to A"},
                {"  if all are assigned: done", Cue::solution},
                {"  X = the next variable"},
                {"  for each value v left to X:", Cue::reject},
                {"    assign X = v, queue arcs to X", Cue::place},
                {"    search()"},
                {"    take X = v back", Cue::take_back}}});
}

}  // namespace stepback::csp
