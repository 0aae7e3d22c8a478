// PCG32 (XSH RR) with our own bounded draws. The standard distributions differ between libraries,
// and any change here changes the run behind every saved link.
#pragma once

#include <bit>
#include <cstdint>

namespace stepback {

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed + increment) { next(); }

  std::uint32_t next() {
    const std::uint64_t old = state_;
    state_ = old * multiplier + increment;
    const auto mixed = static_cast<std::uint32_t>(((old >> 18U) ^ old) >> 27U);
    return std::rotr(mixed, static_cast<int>(old >> 59U));
  }

  // Uniform in [0, bound), by Lemire's multiply-and-reject.
  int below(int bound) {
    const auto range = static_cast<std::uint32_t>(bound);
    std::uint64_t product = std::uint64_t{next()} * range;
    if (static_cast<std::uint32_t>(product) < range) {
      const std::uint32_t biased = (0U - range) % range;
      while (static_cast<std::uint32_t>(product) < biased) product = std::uint64_t{next()} * range;
    }
    return static_cast<int>(product >> 32U);
  }

  // The same, but never `own`.
  int other_below(int bound, int own) {
    const int other = below(bound - 1);
    return other >= own ? other + 1 : other;
  }

  // Uniform in [0, 1).
  double unit() { return next() * 0x1p-32; }

  std::uint64_t state() const { return state_; }

 private:
  static constexpr std::uint64_t multiplier = 6364136223846793005ULL;
  static constexpr std::uint64_t increment = 109;  // stream 54, as in PCG's published test vector

  std::uint64_t state_;
};

}  // namespace stepback
