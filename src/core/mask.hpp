// A set of up to 64 small numbers: columns of a row, or candidates of a cell.
#pragma once

#include <bit>
#include <cstdint>

namespace stepback {

using Mask = std::uint64_t;

constexpr Mask bit(int index) { return Mask{1} << index; }
constexpr Mask first_bits(int count) { return count >= 64 ? ~Mask{0} : bit(count) - 1; }
constexpr bool has(Mask mask, int index) { return ((mask >> index) & 1U) != 0; }
constexpr int lowest(Mask mask) { return std::countr_zero(mask); }
constexpr int size_of(Mask mask) { return std::popcount(mask); }

// for (int column : members(mask)), in rising order.
struct Members {
  Mask rest;

  constexpr Members begin() const { return *this; }
  static constexpr Members end() { return {0}; }
  constexpr int operator*() const { return lowest(rest); }
  constexpr void operator++() { rest &= rest - 1; }
  constexpr bool operator==(const Members&) const = default;
};

constexpr Members members(Mask mask) { return {mask}; }

}  // namespace stepback
