#pragma once

namespace stepback {

// e^x for x <= 0, with the same bits on every platform, which std::exp does not promise.
double portable_exp(double x);

// Always the same as `draw < portable_exp(-x)`, for x from 0 up. Two cubics that lie on either side
// of exp settle most draws at a fraction of its cost, and their margin is far above any rounding.
inline bool is_below_exp(double draw, double x) {
  constexpr double margin = 1e-9;
  const double even = 1 + 0.5 * (x * x);
  const double odd = x + (x * x) * (x * (1.0 / 6));
  if (draw * (even + odd) > 1 + margin) return false;
  return draw < even - odd - margin || draw < portable_exp(-x);
}

}  // namespace stepback
