// What is said about a grid, whoever filled it.
#pragma once

#include "runs/sentence.hpp"
#include "sudoku/fast.hpp"
#include "sudoku/propagation.hpp"

namespace stepback::sudoku {

// "every place for 7 in box 2 lies in row 1"
std::string describe_lock(const Grid& grid, const Deduction& lock);
// What a cell can be, and why each other value is missing.
Sentence explain_cell(const Grid& givens, const Board& cells, int cell,
                      std::span<const Propagation::Strike> strikes = {});
Sentence explain_verdict(const FastSolver& solver);

// In plain characters.
std::string sketch_grid(const Grid& grid);

}  // namespace stepback::sudoku
