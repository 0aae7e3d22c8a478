#include "queens/min_conflicts.hpp"

#include <utility>

namespace stepback::queens {

MinConflicts::MinConflicts(Board start, std::uint64_t seed, Count moves_per_attempt, Count restarts)
    : LocalSearch(std::move(start), seed, moves_per_attempt), restarts_allowed_(restarts) {}

Event MinConflicts::step() {
  const Event event = conclude(moves_this_attempt_ < max_steps ? repair() : restart());
  const bool spent = moves_this_attempt_ == max_steps && counters.restarts == restarts_allowed_;
  if (status == Status::running && spent) status = Status::gave_up;
  return event;
}

Event MinConflicts::repair() {
  // Drawing until a conflicted queen comes up is uniform among them, and needs no list.
  int row = random_.below(size());
  while (conflicts(row, board[row]) == 0) row = random_.below(size());

  const int from = board[row];
  const Choice choice = least_attacked(row);
  move(row, choice.column);
  ties_ = choice.ties;
  ++moves_this_attempt_;
  ++counters.moves;
  return {.action = Action::move, .variable = row, .value = choice.column, .other = from};
}

Event MinConflicts::restart() {
  scatter_all();
  moves_this_attempt_ = 0;
  ++counters.restarts;
  return {.action = Action::restart};
}

}  // namespace stepback::queens
