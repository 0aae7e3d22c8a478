// How a search cools.
#pragma once

#include "core/hash.hpp"
#include "core/solver.hpp"

namespace stepback {

struct Schedule {
  double temperature;
  double threshold;
  double decay;

  // How many proposals are made before the temperature reaches the threshold.
  Count steps_allowed() const;
  void cool(Count steps);
  bool frozen() const { return temperature <= threshold; }
  void turn(Dial dial, double value) { (dial == Dial::threshold ? threshold : decay) = value; }
  void add_to(Hasher& hasher) const;
};

}  // namespace stepback
