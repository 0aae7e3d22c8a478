#include "queens/annealing.hpp"

#include <utility>

namespace stepback::queens {

Annealing::Annealing(Board start, std::uint64_t seed, Schedule schedule, Count step_limit,
                     Neighbours neighbours)
    : LocalSearch(std::move(start), Random(seed), step_limit, neighbours), schedule_(schedule) {
  scatter();
  note_if_solved();
  update_status();
}

[[gnu::flatten]] Event Annealing::step() {
  const Neighbour proposed = draw_neighbour();
  ++counters.evaluations;
  verdict_ = Acceptance::judge(rise_of(proposed), temperature(), random_);
  counters.uphill += verdict_.accepted && verdict_.rise > 0 ? 1 : 0;
  schedule_.temperature *= schedule_.decay;

  const Event event =
      conclude(verdict_.accepted ? take(proposed, verdict_.rise) : decline(proposed));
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

void Annealing::update_status() {
  if (status == Status::solved) return;
  const bool goes_on = !schedule_.frozen() && counters.steps < max_steps;
  status = goes_on ? Status::running : Status::gave_up;
}

}  // namespace stepback::queens
