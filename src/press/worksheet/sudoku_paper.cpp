#include <algorithm>

#include "core/on_demand.hpp"
#include "press/worksheet/paper.hpp"
#include "problems/sudoku/instance.hpp"
#include "sudoku/disguise.hpp"

namespace stepback::press {
namespace {

STEPBACK_ON_DEMAND Statement state_sudoku(const RunSpec& spec) {
  const sudoku::Grid& grid = sudoku::puzzle_of(spec);
  return {.title = "Sudoku",
          .task = concat("Fill the grid so that every row, column and box holds each of its ",
                         grid.size(), " values once. Rows and columns count from 0."),
          .order = concat("Where it has a choice, it takes the first empty cell",
                          spec.traits().foresight == Foresight::fewest_first
                              ? " of those with the fewest candidates"
                              : "",
                          ", reading row by row, and tries the lowest value first."),
          .legend = "The small marks in a cell are its candidates."};
}

int sudoku_picture_width(const RunSpec& spec) {
  return std::min(34 * (board_size(spec) + 1), widest_picture);
}

// Every later grid of a run holds the cells that earlier questions ask about, whatever else is
// given. So each start is the same puzzle, with its lines and values exchanged.
STEPBACK_ON_DEMAND RunSpec restart_sudoku(RunSpec spec, Random& random, bool /*afresh*/) {
  sudoku::Grid puzzle = sudoku::puzzle_of(spec);
  // An empty grid would stay as it is.
  if (puzzle == puzzle.emptied()) puzzle.cells[0] = 0;
  return sudoku::with_puzzle(std::move(spec), sudoku::disguised(puzzle, random));
}

}  // namespace

const Paper sudoku_paper{.state = state_sudoku,
                         .picture_width = sudoku_picture_width,
                         .restart = restart_sudoku,
                         .disguises = true};

}  // namespace stepback::press
