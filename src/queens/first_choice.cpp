#include "queens/first_choice.hpp"

#include <algorithm>
#include <utility>

namespace stepback::queens {

FirstChoice::FirstChoice(Board givens, std::uint64_t seed, ClimbingRules rules)
    : Climber(std::move(givens), seed, rules), refused_(board.size() * board.size() / 64 + 1) {}

Event FirstChoice::step() {
  const Event event = conclude(stuck() ? restart() : try_neighbour());
  if (event.action != Action::decline) forget_refusals();
  give_up_if_spent(stuck());
  return event;
}

int FirstChoice::index_of(Neighbour to) const {
  if (to.partner == none) return to.row * size() + to.column;
  return std::min(to.row, to.partner) * size() + std::max(to.row, to.partner);
}

Event FirstChoice::try_neighbour() {
  Neighbour drawn = draw_neighbour();
  // The last few of a million neighbours take very many draws to find.
  for (; has_refused(drawn); work_ += 10) drawn = draw_neighbour();
  ++counters.evaluations;
  last_draw_ = refusals_ + 1;
  last_rise_ = rise_of(drawn);
  if (allows(last_rise_)) return climb(drawn, last_rise_);
  refused_[index_of(drawn) / 64] |= bit(index_of(drawn) % 64);
  least_rise_ = refusals_++ == 0 ? last_rise_ : std::min(least_rise_, last_rise_);
  return decline(drawn);
}

void FirstChoice::forget_refusals() {
  if (std::exchange(refusals_, 0) == 0) return;
  std::ranges::fill(refused_, 0);
  work_ += refused_.size() / 4;
}

}  // namespace stepback::queens
