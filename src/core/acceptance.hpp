#pragma once

#include "core/exp.hpp"
#include "core/random.hpp"

namespace stepback {

// How annealing judged a proposal. A fall in cost needs no draw.
struct Acceptance {
  int rise = 0;
  double temperature = 0;
  double draw = 0;
  bool accepted = true;

  static Acceptance judge(int rise, double temperature, Random& random) {
    if (rise < 0) return {rise, temperature};
    const double draw = random.unit();
    return {rise, temperature, draw, is_below_exp(draw, rise, temperature)};
  }
  double chance() const { return rise < 0 ? 1 : portable_exp(-rise / temperature); }
};

}  // namespace stepback
