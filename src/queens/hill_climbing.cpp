#include "queens/hill_climbing.hpp"

#include <utility>

namespace stepback::queens {

HillClimbing::HillClimbing(Board givens, std::uint64_t seed, ClimbingRules rules)
    : Climber(std::move(givens), seed, rules) {
  look_around();
}

Event HillClimbing::step() {
  const Event event = conclude(stuck() ? restart() : climb(draw_best(), ahead_.rise));
  look_around();
  return event;
}

Neighbour HillClimbing::draw_best() {
  Neighbour drawn{};
  int to_pass = random_.below(ahead_.ties);
  for_each_neighbour([&](Neighbour next) {
    drawn = next;
    return rise_of(next) != ahead_.rise || to_pass-- > 0;
  });
  return drawn;
}

void HillClimbing::look_around() {
  Outlook best{2 * size(), 0};
  for_each_neighbour([&](Neighbour next) {
    const int rise = rise_of(next);
    if (rise <= best.rise) best = {rise, rise < best.rise ? 1 : best.ties + 1};
    return true;
  });
  behind_ = std::exchange(ahead_, best);
  if (status == Status::running) counters.evaluations += neighbour_count();
  give_up_if_spent(stuck());
}

}  // namespace stepback::queens
