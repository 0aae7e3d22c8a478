// The built-in puzzles.
#pragma once

#include <span>

#include "sudoku/grid.hpp"

namespace stepback::sudoku {

struct Example {
  std::string_view name;
  std::string_view title;
  Grid grid;
};

// The first is what a link with no puzzle means, so it must never change.
std::span<const Example> examples();

}  // namespace stepback::sudoku
