#include "problems/queens/search_guide.hpp"

namespace stepback::queens {

Algorithm forward_next_row_entry() {
  using enum Key;
  return entry<FilteringGuide>(
      {.name = "forward-next-row",
       .title = "Filter the next row",
       .gist = "Tries only the free squares",
       .summary = "tries only free squares, so it places the same queens as backtracking in fewer "
                  "steps; many courses call it forward checking",
       .keys = {n, all, by, max_steps},
       .largest_n = largest_search,
       .traits = {.graded = true},
       .code = {{"search(row):", Cue::start},
                {"  if every row has a queen: done", Cue::solution},
                {"  for each free square in row:", Cue::dead_end},
                {"    place a queen, mark its lines", Cue::place},
                {"    search(row + 1)"},
                {"    take the queen back", Cue::take_back}}});
}

}  // namespace stepback::queens
