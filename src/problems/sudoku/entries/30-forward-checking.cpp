#include "problems/sudoku/search_guide.hpp"

namespace stepback::sudoku {
namespace {

struct ForwardCheckingGuide : FilteringGuide {
  static void make_rival(RunSpec& spec) { spec.set_algorithm("mrv"); }
};

}  // namespace

Algorithm forward_checking_entry() {
  return entry<ForwardCheckingGuide>(
      {.name = "forward-checking",
       .title = "Forward checking",
       .gist = "Backs up when any cell is blocked",
       .summary = "fills the cells in order, and turns back as soon as any cell has no candidate",
       .keys = {Key::max_steps},
       .traits = {.graded = true, .foresight = Foresight::all_variables},
       .code = {{"search():", Cue::start},
                {"  if no cell is empty: done", Cue::solution},
                {"  cell = the next empty one"},
                {"  for each candidate of cell:"},
                {"    write it in, strike it nearby", Cue::place},
                {"    if a cell has none left: skip", Cue::dead_end},
                {"    else search()"},
                {"    take it back", Cue::take_back}}});
}

}  // namespace stepback::sudoku
