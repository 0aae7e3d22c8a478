#pragma once

#include "queens/local_search.hpp"

namespace stepback::queens {

// Moves a random conflicted queen to a least-attacked column of its row.
class MinConflicts : public LocalSearch {
 public:
  // `moves_per_attempt` is the run's max-steps; each restart allows as many again.
  MinConflicts(Board start, std::uint64_t seed, Count moves_per_attempt, Count restarts);

  Event step();
  Count step_effort() const { return 60 + 2 * static_cast<Count>(size()); }

  // How many columns tied for fewest conflicts in the last move.
  int ties() const { return ties_; }

 private:
  Event repair();
  Event restart();

  Count restarts_allowed_;
  Count moves_this_attempt_ = 0;
  int ties_ = 0;
};

}  // namespace stepback::queens
