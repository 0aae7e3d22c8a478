#include "core/schedule.hpp"

#include <bit>
#include <cmath>

namespace stepback {

void Schedule::cool(Count steps) {
  // Over a few steps, round numbers can land right on the threshold, and the rounding matters.
  constexpr Count few = 64;
  if (steps > few) temperature *= std::pow(decay, static_cast<double>(steps));
  for (Count step = 0; steps <= few && step < steps; ++step) temperature *= decay;
}

Count Schedule::steps_allowed() const {
  if (frozen()) return 0;
  // The formula can be one out when the ratio is all but whole. Only then is it worth multiplying.
  const double ratio = std::log(threshold / temperature) / std::log(decay);
  if (std::abs(ratio - std::round(ratio)) > 1e-6) return static_cast<Count>(std::ceil(ratio));
  Count steps = 0;
  for (double cooled = temperature; cooled > threshold; cooled *= decay) ++steps;
  return steps;
}

void Schedule::add_to(Hasher& hasher) const {
  hasher.add(std::bit_cast<std::uint64_t>(temperature));
}

}  // namespace stepback
