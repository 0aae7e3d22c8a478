// Solves one Sudoku with `fast`, and prints its verdict.
#pragma once

#include "cli/run.hpp"
#include "sudoku/grid.hpp"

namespace stepback::cli {

ExitStatus give_verdict(sudoku::Grid puzzle, Count budget, const Presentation& presentation);

}  // namespace stepback::cli
