#pragma once

#include "core/foresight.hpp"
#include "sudoku/search.hpp"

namespace stepback::sudoku {

// Tries only candidates: forward-next-cell, forward-checking and mrv.
class ForwardChecking : public Search {
 public:
  ForwardChecking(const Grid& puzzle, Foresight foresight, Count step_limit);

  Event step();
  Count step_effort() const { return 30 + board.size(); }

 private:
  struct Survey {
    int next = none;
    int emptied = none;
  };
  Survey survey() const;

  Foresight foresight_;
};

}  // namespace stepback::sudoku
