#pragma once

#include <cstdint>
#include <string>

namespace stepback {

// Hashes numbers rather than memory, so that layout and byte order play no part.
class Hasher {
 public:
  void add(std::uint64_t word) {
    // SplitMix64's finaliser
    std::uint64_t mixed = state_ + word + 0x9E3779B97F4A7C15ULL;
    mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9ULL;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBULL;
    state_ = mixed ^ (mixed >> 31U);
  }

  std::string hex() const { return hex_of(state_); }

  static std::string hex_of(std::uint64_t word) {
    std::string text;
    for (int shift = 60; shift >= 0; shift -= 4) text += "0123456789abcdef"[(word >> shift) & 15U];
    return text;
  }

 private:
  std::uint64_t state_ = 0;
};

}  // namespace stepback
