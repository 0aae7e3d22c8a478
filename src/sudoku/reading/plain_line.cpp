#include "sudoku/reading/plain_line.hpp"

#include <algorithm>

namespace stepback::sudoku {
namespace {

// Each digit has four bits to be counted in, and each other kind of character eight.
constexpr int count_bits = 4;
constexpr Mask any_repeat = 0xE'EEEE'EEEE;
constexpr Mask one_dot = bit(9 * count_bits);
constexpr Mask one_zero = one_dot << 8;
constexpr Mask one_stranger = one_zero << 8;

// Adding these up counts a row, a column or a box with no branch.
constexpr std::array<Mask, 256> tally_of = [] {
  std::array<Mask, 256> tallies{};
  tallies.fill(one_stranger);
  tallies['.'] = one_dot;
  tallies['0'] = one_zero;
  for (int value = 0; value < 9; ++value) tallies['1' + value] = bit(value * count_bits);
  return tallies;
}();

}  // namespace

std::optional<Board> plain_puzzle(std::string_view line) {
  if (line.size() != 81) return {};
  std::array<Mask, 9> columns{};
  Mask all = 0;
  Mask in_any_unit = 0;
  for (int band = 0; band < 3; ++band) {
    std::array<Mask, 3> boxes{};
    for (int row = 3 * band; row < 3 * band + 3; ++row) {
      Mask in_row = 0;
#pragma GCC unroll 9
      for (int column = 0; column < 9; ++column) {
        const Mask tally = tally_of[static_cast<unsigned char>(line[9 * row + column])];
        in_row += tally;
        columns[column] += tally;
        boxes[column / 3] += tally;
      }
      in_any_unit |= in_row;
      all += in_row & ~(one_dot - 1);
    }
    in_any_unit |= boxes[0] | boxes[1] | boxes[2];
  }
  for (const Mask column : columns) in_any_unit |= column;
  const bool has_dots = all % one_zero != 0;
  const bool has_zeros = all >= one_zero;
  if (all >= one_stranger || has_dots == has_zeros || (in_any_unit & any_repeat) != 0) return {};
  Board cells(81);
  std::ranges::transform(line.substr(0, 81), cells.begin(),
                         [](char c) { return std::max(c - '1', none); });
  return cells;
}

}  // namespace stepback::sudoku
