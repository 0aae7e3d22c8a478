#pragma once
// How many queens stand on each column and diagonal, in ten bytes a row.

#include <cstdint>
#include <vector>

#include "core/solver.hpp"

namespace stepback::queens {

class Lines {
 public:
  explicit Lines(int n) : n_(n), counts_(5 * static_cast<std::size_t>(n)) {}

  int on_column(int column) const { return counts_[column]; }
  int on_diagonals(int row, int column) const {
    return counts_[falling(row) + column] + counts_[rising(row) + column];
  }
  // A queen on the square itself counts three times.
  int through(int row, int column) const { return on_column(column) + on_diagonals(row, column); }
  int fewest_in(int row) const;

  void add(int row, int column, int queens) {
    for (const int line : {0, falling(row), rising(row)}) counts_[line + column] += queens;
  }

  std::size_t heap_bytes() const { return bytes_of(counts_); }

 private:
  int falling(int row) const { return 2 * n_ - 1 - row; }
  int rising(int row) const { return 3 * n_ + row; }

  int n_;
  std::vector<std::uint16_t> counts_;
};

// Shares nothing with the solvers' counts, so that it can vouch for their result.
bool is_solution(const Board& board);

}  // namespace stepback::queens
