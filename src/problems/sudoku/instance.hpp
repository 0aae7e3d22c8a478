// An instance of Sudoku is a grid of givens.
#pragma once

#include "runs/run_spec.hpp"
#include "sudoku/grid.hpp"

namespace stepback::sudoku {

// More text than this can only be a file of puzzles.
inline constexpr std::size_t longest_single_puzzle = std::size_t{32} << 10U;

// Takes a link's `puzzle` and `alphabet`. A puzzle that names its own alphabet, as labelled_text()
// does, is read in that one. Throws InputError.
std::shared_ptr<const Instance> take_puzzle(Fragment& link);

// Its givens may clash until the spec is validated.
const Grid& puzzle_of(const RunSpec& spec);
RunSpec with_puzzle(RunSpec spec, Grid puzzle);

}  // namespace stepback::sudoku
