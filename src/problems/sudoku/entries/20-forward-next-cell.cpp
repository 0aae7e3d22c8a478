#include "problems/sudoku/search_guide.hpp"

namespace stepback::sudoku {

Algorithm forward_next_cell_entry() {
  return entry<FilteringGuide>(
      {.name = "forward-next-cell",
       .title = "Filter the next cell",
       .gist = "Tries only the candidates",
       .summary = "tries only the next cell's candidates, so it places the same values as "
                  "backtracking; many courses call it forward checking",
       .keys = {Key::max_steps},
       .traits = {.graded = true},
       .code = {{"search():", Cue::start},
                {"  if no cell is empty: done", Cue::solution},
                {"  cell = the next empty one"},
                {"  for each candidate of cell:", Cue::dead_end},
                {"    write it in", Cue::place},
                {"    search()"},
                {"    take it back", Cue::take_back}}});
}

}  // namespace stepback::sudoku
