#include "csp/annealing.hpp"

#include <utility>

namespace stepback::csp {

Annealing::Annealing(std::shared_ptr<const Start> start, std::uint64_t seed, Schedule schedule,
                     Count step_limit)
    : LocalSearch(std::move(start), Random(seed), step_limit), schedule_(schedule) {
  if (status != Status::running) return;
  scatter();
  count_conflicts();
  note_ending();
  update_status();
}

Event Annealing::step() {
  const int variable = movable()[random_.below(static_cast<int>(movable().size()))];
  const int from = board[variable];
  const int value = draw_from(allowed(variable) & ~bit(from));

  Costs costs;
  counters.checks += 2 * weigh(variable, bit(from) | bit(value), costs);
  verdict_ = Acceptance::judge(costs[value] - costs[from], temperature(), random_);
  if (verdict_.accepted) {
    move(variable, value);
    ++counters.moves;
    if (verdict_.rise > 0) ++counters.uphill;
  }
  schedule_.temperature *= schedule_.decay;

  const Action action = verdict_.accepted ? Action::move : Action::decline;
  const Event event = conclude({action, {}, variable, value, from});
  update_status();
  return event;
}

void Annealing::turn(Dial dial, double value) {
  schedule_.turn(dial, value);
  update_status();
}

void Annealing::hash_extras(Hasher& hasher) const {
  LocalSearch::hash_extras(hasher);
  schedule_.add_to(hasher);
}

// A turn of a dial can revive a run that had cooled, but no other.
void Annealing::update_status() {
  if (counters.cost == 0 || cannot_move()) return;
  const bool goes_on = !schedule_.frozen() && counters.steps < max_steps;
  status = goes_on ? Status::running : Status::gave_up;
}

}  // namespace stepback::csp
