#pragma once

#include "sudoku/search.hpp"

namespace stepback::sudoku {

// Tries every value in the next empty cell, and rejects those that its row, column or box holds.
class Backtracking : public Search {
 public:
  Backtracking(const Grid& puzzle, Count step_limit);

  Event step();
  static Count step_effort() { return 15; }

 private:
  void open_next_cell();
};

}  // namespace stepback::sudoku
