#include "timeline/machine.hpp"

#include <algorithm>

namespace stepback {

LevelRange Machine::advance(Count steps, Goal goal, std::span<const Change> changes) {
  const Count now = steps_taken();
  Count last_step = now + std::min(steps, unlimited - now);
  const auto next_change = std::ranges::upper_bound(changes, now, {}, &Change::step);
  if (next_change != changes.end()) last_step = std::min(last_step, next_change->step);
  if (goal.counter == &Counters::steps) last_step = std::min(last_step, goal.value);
  const LevelRange range = run_until(last_step, goal);
  apply(changes);
  return range;
}

void Machine::apply(std::span<const Change> changes) {
  for (const Change& change : std::ranges::equal_range(changes, steps_taken(), {}, &Change::step)) {
    turn_dial(change.dial, change.value);
  }
}

}  // namespace stepback
