#pragma once
// Moves a random conflicted queen to a least-attacked column of its row.

#include <optional>

#include "queens/attempt.hpp"

namespace stepback::queens {

class MinConflicts : public Attempt {
 public:
  // `moves_per_attempt` is the run's max-steps; each restart allows as many again.
  MinConflicts(Board givens, std::uint64_t seed, Start start, Count moves_per_attempt,
               Count restarts);

  Event step();
  Count step_effort() const { return 100 + static_cast<Count>(size()); }
  std::size_t heap_bytes() const {
    return Attempt::heap_bytes() + (next_ ? next_->heap_bytes() : 0);
  }

  // Does a slice of what must come before the next step. True if that step can now be taken.
  bool prepare_step();
  double share_started() const { return is_placed() ? 1 : rows_placed() / (size() + 1.0); }

 private:
  Event restart();

  Count restarts_allowed_;
  Count moves_this_attempt_ = 0;
  // Built on the side, so that the board shown is always that of a whole step.
  std::optional<Attempt> next_;
};

}  // namespace stepback::queens
