// The quick way to a 9×9 verdict: depth-first search on bitboards, with every value's candidates
// filtered at once in vector registers.
#pragma once

#include <array>

#include "sudoku/grid.hpp"

namespace stepback::sudoku {

struct BandResult {
  bool settled = false;  // two solutions were found, or the search ran to its end
  int found = 0;
  std::array<std::array<std::int8_t, 81>, 2> solutions{};
  Count guesses = 0;
  Count backtracks = 0;
};

BandResult search_bands(const Board& cells, Count most_guesses);

}  // namespace stepback::sudoku
