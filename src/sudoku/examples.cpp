#include "sudoku/examples.hpp"

namespace stepback::sudoku {

// All come from `stepback generate`; "impossible" has a given added, and "two" has one erased.
std::span<const Example> examples() {
  static const std::vector<Example> table{
      {"singles", "Singles are enough",
       grid_of_line(
           "9.53...7.3.......1...9.2..8....5..9.5.......3.4.8.92........8....1....67.847.....")},
      {"locked", "Needs locked candidates",
       grid_of_line(
           "87.....1....4....8.....5.6...2........17.2...7....1.93....1..2..469....7.......89")},
      {"guesses", "Needs guesses",
       grid_of_line(
           ".4..5..2....3.....1.38...5....68......4..2..387..4...9..14.5.8..9..3...4.....89..")},
      {"order", "Order matters",
       grid_of_line(
           "...5......9.....5..2..318....7......4........31.27.6..2..1....3...954.8...9..3.47")},
      {"impossible", "No solution",
       grid_of_line(
           "91.....6...2..8..4.85....9...7..54.3...9....1....3..7....8.....7...19.4...87.6.25")},
      {"two", "Two solutions",
       grid_of_line(
           "......7....173.....72..6..8.65.1........4.9.1....2....4......5...785..6..19.....4")},
      {"large", "16 × 16",
       grid_of_line(".5.7...32DB..1.G.A..G8..9..5.2.F2.D..C..4..6.B...1E...F4....8..."
                    "BD7E24.58..F..3C.........AC......G2..A.165...F..4..1..8F3..29E.5"
                    "6E......A..75.D3.2.......8D...4.............E.1.C.F...1..9..6.A."
                    "5FBC...G.2AD.........5D2.....97E.4...67AFE.1C5B....6............")},
  };
  return table;
}

}  // namespace stepback::sudoku
