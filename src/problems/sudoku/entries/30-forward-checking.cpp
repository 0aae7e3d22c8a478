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
       .code = looking_ahead_code("  cell = the next empty one")});
}

}  // namespace stepback::sudoku
