// Says what a step did and why. Words are made only for the step that is shown.
#pragma once

#include "runs/run_spec.hpp"
#include "runs/sentence.hpp"
#include "sudoku/fast.hpp"

namespace stepback {

// The step, then the ending if the run is over.
Sentence narrate(const RunSpec& spec, const Machine& machine);
// Why the run is over. Empty while it is not.
Sentence explain_ending(const RunSpec& spec, const Machine& machine);

// The catalogue speaks of rows and columns; by columns, the two words change places.
std::string oriented(const RunSpec& spec, std::string_view text);

Sentence narrate_queens_search(const RunSpec& spec, const Machine& machine);
Sentence narrate_local_search(const RunSpec& spec, const Machine& machine);
Sentence explain_local_ending(const RunSpec& spec, const Machine& machine);
Sentence narrate_sudoku(const RunSpec& spec, const Machine& machine);

// Whether hand-placed queens are a solution, a safe start, or in conflict.
Sentence judge_position(const queens::Position& position);
// Who attacks a square, for a pointer or a finger that asks.
Sentence explain_square(const queens::Position& position, queens::Square square);

// What a cell can be, and why each other value is missing. With no machine, from the givens alone.
Sentence explain_cell(const sudoku::Grid& givens, const Machine* machine, int cell);
Sentence explain_verdict(const sudoku::FastSolver& solver);

}  // namespace stepback
