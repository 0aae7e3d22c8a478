#include "queens/climber.hpp"

#include <utility>

namespace stepback::queens {

Climber::Climber(Board givens, std::uint64_t seed, ClimbingRules rules)
    : LocalSearch(std::move(givens), Random(seed), rules.step_limit, rules.neighbours),
      rules_(rules) {
  scatter();
  note_if_solved();
}

Event Climber::climb(Neighbour to, int rise) {
  level_moves_ = rise == 0 ? level_moves_ + 1 : 0;
  return take(to, rise);
}

Event Climber::restart() {
  for (int row = 0; row < size(); ++row) lift(row);
  scatter();
  level_moves_ = 0;
  ++counters.restarts;
  return {.action = Action::restart};
}

void Climber::give_up_if_spent(bool stuck) {
  const bool spent = counters.steps >= max_steps || (stuck && counters.restarts == rules_.restarts);
  if (status == Status::running && spent) status = Status::gave_up;
}

}  // namespace stepback::queens
