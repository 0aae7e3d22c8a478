#include "problems/queens/search_guide.hpp"

namespace stepback::queens {

Algorithm mrv_entry() {
  using enum Key;
  return entry<FilteringGuide>(
      {.name = "mrv",
       .title = "Fewest choices first",
       .gist = "Fills the tightest row first (MRV)",
       .summary =
           "is forward checking that always fills the row with the fewest free squares (MRV)",
       .keys = {n, all, by, values, max_steps},
       .largest_n = largest_search,
       .traits = {.graded = true, .foresight = Foresight::fewest_first},
       .code = {{"search():", Cue::start},
                {"  if every row has a queen: done", Cue::solution},
                {"  row = fewest free squares"},
                {"  for each free square in row:"},
                {"    place a queen, mark its lines", Cue::place},
                {"    if some row is all marked: skip", Cue::dead_end},
                {"    else search()"},
                {"    take the queen back", Cue::take_back}}});
}

}  // namespace stepback::queens
