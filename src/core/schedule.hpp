// How a search cools.
#pragma once

#include "core/solver.hpp"

namespace stepback {

struct Schedule {
  double temperature;
  double threshold;
  double decay;

  // How many proposals are made before the temperature reaches the threshold.
  Count steps_allowed() const;
  void cool(Count steps);
};

}  // namespace stepback
