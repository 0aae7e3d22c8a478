// Changes that leave a puzzle the same in all but its looks.
#pragma once

#include "core/shuffle.hpp"
#include "sudoku/grid.hpp"

namespace stepback::sudoku {

Grid relabelled(Grid grid, const std::vector<int>& labels);
// With its bands, the lines of each band, and its values in a random order.
Grid disguised(const Grid& grid, Random& random);

}  // namespace stepback::sudoku
