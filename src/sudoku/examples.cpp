#include "sudoku/examples.hpp"

#include "sudoku/reader.hpp"

namespace stepback::sudoku {

std::span<const Example> examples() {
  static const std::vector<Example> table{
      {"easy", "An easy one",
       read_one(
           "28...4.5.31...8.....47..8...........9..18.23.....52.9..2.31....45...931........8.")},
      {"guesses", "A harder one",
       read_one(
           "3......5.....21..9.2.8..3.........1..314....8......7.......2.8.....45.....9..712.")},
      {"large", "16 × 16",
       read_one("1.3.56.8.AB.D.FG567..ABC..FG1..4................DE..123..678..BC"
                ".34.6.89.B.DE.G.6.8.AB.D.FG.2.45ABC..FG1..456..9................"
                "34..789..CDE..12.89.B.DE.G.23.5.B.D.FG.2.45.7.9AFG1..456..9AB..E"
                "................89..CDE..123..67.DE.G.23.5.78.A.G.2.45.7.9A.C.EF")},
  };
  return table;
}

}  // namespace stepback::sudoku
