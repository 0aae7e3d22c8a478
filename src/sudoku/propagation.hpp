#pragma once

#include <span>

#include "sudoku/search.hpp"

namespace stepback::sudoku {

// In rising order of difficulty, which is also the order in which they are looked for.
enum class Technique : std::uint8_t { naked_single, hidden_single, locked_candidates, guess };

struct Deduction {
  Technique technique = Technique::guess;
  int value = none;
  // Where the value has one place, or has all its places inside `crossing`.
  int unit = none;
  int crossing = none;
};

// Makes one deduction a step, and guesses as MRV does only when none is left.
class Propagation : public Search {
 public:
  // A candidate that locked candidates removed. It comes back with the placement before it.
  struct Strike {
    int cell;
    int depth;
    Count step;
    Deduction cause;
  };

  Propagation(const Grid& puzzle, Count step_limit);

  Event step();
  Count step_effort() const { return 100 + 12 * board.size(); }
  std::size_t heap_bytes() const { return Search::heap_bytes() + bytes_of(strikes_); }

  // Behind the last placement or revision.
  const Deduction& reason() const { return reason_; }
  const Deduction& next() const { return next_; }
  // At a dead end where no cell is empty-handed: the value that has no place left in a unit.
  const Deduction& homeless() const { return homeless_; }
  std::span<const Strike> strikes() const { return strikes_; }

 private:
  // False at a dead end.
  bool plan();
  bool find_hidden_single();
  bool find_locked_candidates();
  Event strike_locked();
  Event undo_placement();

  Grid shape_;
  Deduction reason_;
  Deduction next_;
  Deduction homeless_;
  std::vector<Strike> strikes_;
};

}  // namespace stepback::sudoku
