#include "queens/min_conflicts.hpp"

#include <utility>

namespace stepback::queens {

MinConflicts::MinConflicts(Board givens, std::uint64_t seed, Start start, Count moves_per_attempt,
                           Count restarts)
    : Attempt(std::move(givens), Random(seed), start, moves_per_attempt),
      restarts_allowed_(restarts) {
  place_more();
}

bool MinConflicts::prepare_step() {
  if (!is_placed()) {
    place_more();
    return false;
  }
  if (moves_this_attempt_ < max_steps) return true;
  if (!next_) next_.emplace(Board(board.size(), none), random_, start_, max_steps);
  return next_->place_more();
}

Event MinConflicts::step() {
  while (!prepare_step()) {
  }
  const Event event = conclude(moves_this_attempt_++ < max_steps ? repair() : restart());
  const bool spent = moves_this_attempt_ == max_steps && counters.restarts == restarts_allowed_;
  if (status == Status::running && spent) status = Status::gave_up;
  return event;
}

Event MinConflicts::restart() {
  Counters so_far = counters;
  so_far.cost = next_->counters.cost;
  so_far.evaluations += next_->counters.evaluations;
  ++so_far.restarts;
  Attempt::operator=(*std::exchange(next_, {}));
  counters = so_far;
  moves_this_attempt_ = 0;
  return {.action = Action::restart};
}

}  // namespace stepback::queens
