#pragma once

namespace stepback {

// e^x for x <= 0, with the same bits on every platform, which std::exp does not promise.
double portable_exp(double x);

// Always the same as `draw < portable_exp(-x)` for x = rise / temperature, from 0 up, but seldom as
// slow. The eighth power of a cubic never passes e^x by more than rounding, and up to x = 4 falls
// short by under 1.5%.
inline bool is_below_exp(double draw, double rise, double temperature) {
  // This division need not wait for the rise.
  const double eighth = rise * (0.125 / temperature);
  double growth = (1 + eighth) + (eighth * eighth) * (0.5 + eighth * (1.0 / 6));
  for (int squaring = 0; squaring < 2; ++squaring) growth *= growth;
  const double ratio = (draw * growth) * growth;
  if (ratio > 1 + 1e-9) return false;
  return (ratio < 0.98 && eighth <= 0.5) || draw < portable_exp(-rise / temperature);
}

}  // namespace stepback
