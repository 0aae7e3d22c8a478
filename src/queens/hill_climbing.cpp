#include "queens/hill_climbing.hpp"

#include <utility>

namespace stepback::queens {

HillClimbing::HillClimbing(Board givens, std::uint64_t seed, Count sideways, Count restarts,
                           Count step_limit)
    : LocalSearch(std::move(givens), Random(seed), step_limit),
      sideways_allowed_(sideways),
      restarts_allowed_(restarts) {
  scatter();
  note_if_solved();
  look_around();
}

Event HillClimbing::step() {
  const Event event = conclude(stuck() ? restart() : climb());
  look_around();
  return event;
}

Event HillClimbing::climb() {
  int square = -1;
  for (int to_pass = random_.below(ahead_.ties); to_pass >= 0;) {
    ++square;
    if (is_best(square / size(), square % size())) --to_pass;
  }
  const int row = square / size();
  const int from = board[row];
  move(row, square % size());
  level_moves_ = ahead_.rise == 0 ? level_moves_ + 1 : 0;
  ++counters.moves;
  return {.action = Action::move, .variable = row, .value = board[row], .other = from};
}

Event HillClimbing::restart() {
  for (int row = 0; row < size(); ++row) lift(row);
  scatter();
  level_moves_ = 0;
  ++counters.restarts;
  return {.action = Action::restart};
}

void HillClimbing::look_around() {
  behind_ = std::exchange(ahead_, {size(), 0});
  for (int row = 0; row < size(); ++row) {
    for (int column = 0; column < size(); ++column) {
      const int rise = rise_of(row, column);
      if (column == board[row] || rise > ahead_.rise) continue;
      ahead_ = {rise, rise < ahead_.rise ? 1 : ahead_.ties + 1};
    }
  }
  const bool spent =
      counters.steps >= max_steps || (stuck() && counters.restarts == restarts_allowed_);
  if (status == Status::running && spent) status = Status::gave_up;
}

}  // namespace stepback::queens
