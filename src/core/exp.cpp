#include "core/exp.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace stepback {
namespace {

// Highest power first. Fourteen terms reach double precision for |x| <= ln(2) / 2.
constexpr auto taylor_coefficients = [] {
  std::array<double, 14> coefficients{};
  double factorial = 1;
  for (int power = 0; power < 14; ++power) {
    coefficients[13 - power] = 1 / factorial;
    factorial *= power + 1;
  }
  return coefficients;
}();

}  // namespace

double portable_exp(double x) {
  if (x < -700) return 0;
  // ln 2 in two parts, so that the product with the first is exact.
  constexpr double ln2_high = 0x1.62e42feep-1;
  constexpr double ln2_low = 0x1.a39ef35793c76p-33;
  const double doublings = std::floor(x * std::numbers::log2e + 0.5);
  const double rest = (x - doublings * ln2_high) - doublings * ln2_low;
  double sum = 0;
  for (const double coefficient : taylor_coefficients) sum = sum * rest + coefficient;
  return std::ldexp(sum, static_cast<int>(doublings));
}

}  // namespace stepback
