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
  int on_falling(int row, int column) const { return counts_[falling(row) + column]; }
  int on_rising(int row, int column) const { return counts_[rising(row) + column]; }
  int on_diagonals(int row, int column) const {
    return on_falling(row, column) + on_rising(row, column);
  }
  // A queen on the square itself counts three times.
  int through(int row, int column) const { return on_column(column) + on_diagonals(row, column); }
  // How many queens of other rows attack the square, if its row's queen is in column `own`.
  int conflicts(int row, int column, int own) const {
    return through(row, column) - (column == own ? 3 : 0);
  }
  int fewest_in(int row) const;

  void add(int row, int column, int queens) {
    counts_[column] += queens;
    counts_[falling(row) + column] += queens;
    counts_[rising(row) + column] += queens;
  }
  void shift(int row, int from, int to) {
    add(row, from, -1);
    add(row, to, 1);
  }

  std::size_t heap_bytes() const { return bytes_of(counts_); }

 private:
  int falling(int row) const { return 2 * n_ - 1 - row; }
  int rising(int row) const { return 3 * n_ + row; }

  int n_;
  std::vector<std::uint16_t> counts_;
};

// A bit for each diagonal that has a queen. On a large board these fit in a cache, unlike the
// counts.
class TakenDiagonals {
 public:
  explicit TakenDiagonals(int n) : n_(n), bits_(n / 8 + 1) {}

  bool taken(int row, int column) const {
    return (get(falling(row, column)) | get(rising(row, column))) != 0;
  }
  void take(int row, int column) {
    set(falling(row, column), true);
    set(rising(row, column), true);
  }
  // After a queen has left the square.
  void refresh(const Lines& lines, int row, int column) {
    set(falling(row, column), lines.on_falling(row, column) > 0);
    set(rising(row, column), lines.on_rising(row, column) > 0);
  }

  std::size_t heap_bytes() const { return bytes_of(bits_); }

 private:
  unsigned falling(int row, int column) const { return n_ - row + column; }
  unsigned rising(int row, int column) const { return 2 * n_ + row + column; }
  std::uint32_t get(unsigned line) const { return bits_[line / 32] >> line % 32 & 1U; }
  void set(unsigned line, bool on) {
    const std::uint32_t mask = 1U << line % 32;
    bits_[line / 32] = on ? bits_[line / 32] | mask : bits_[line / 32] & ~mask;
  }

  int n_;
  std::vector<std::uint32_t> bits_;
};

// Shares nothing with the solvers' counts, so that it can vouch for their result.
bool is_solution(const Board& board);
// Ends a local search whose cost is 0, once that check agrees.
void declare_solved(SolverState& search);

}  // namespace stepback::queens
