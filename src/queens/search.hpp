// What the systematic queens solvers share: which squares the queens on the board attack.
#pragma once

#include <array>

#include "core/depth_first.hpp"

namespace stepback::queens {

inline constexpr int largest_search = 64;

enum class ValueOrder { rising, least_constraining };

struct SearchOptions {
  Board givens;  // one entry for each row; no two queens may attack
  bool find_all = false;
  Count max_steps = unlimited;
  ValueOrder values = ValueOrder::rising;
};

// The squares that a queen in `column` attacks in a row `distance` away.
constexpr Mask attacked_from(int column, int distance) {
  return bit(column) | bit(column) << distance | bit(column) >> distance;
}

class Search : public DepthFirst {
 public:
  int size() const { return static_cast<int>(board.size()); }

  Mask free_squares(int row) const {
    return columns_ & ~(window(falling_, 63 - row) | window(rising_, row));
  }

 protected:
  explicit Search(const SearchOptions& options);

  Event place(int column) {
    const Event event = push(column);
    toggle(event.variable, column);
    return event;
  }

  Event take_back() {
    const Event event = pop();
    toggle(event.variable, event.value);
    return event;
  }

  // The untried column to take next, given the squares that each other open row still has.
  template <class SquaresOf>
  int choose_column(SquaresOf squares_of) {
    const Frame frame = top();
    if (values_ == ValueOrder::rising) return lowest(frame.untried);
    int best = none;
    int fewest_removed = std::numeric_limits<int>::max();
    for (const int column : members(frame.untried)) {
      int removed = 0;
      for (const int row : members(open_rows_ & ~bit(frame.variable))) {
        const int distance = row > frame.variable ? row - frame.variable : frame.variable - row;
        removed += size_of(squares_of(row) & attacked_from(column, distance));
      }
      if (removed < fewest_removed) {
        fewest_removed = removed;
        best = column;
      }
    }
    return best;
  }

  Mask open_rows() const { return open_rows_; }

 private:
  // One bit for each of up to 127 diagonals. WebAssembly has no quick 128-bit shift.
  using Diagonals = std::array<Mask, 2>;

  static Mask window(const Diagonals& diagonals, int first) {
    return diagonals[0] >> first | diagonals[1] << 1U << (63 - first);
  }

  void toggle(int row, int column) {
    const int falling = column - row + 63;
    const int rising = column + row;
    open_rows_ ^= bit(row);
    columns_ ^= bit(column);
    falling_[falling >> 6] ^= bit(falling & 63);
    rising_[rising >> 6] ^= bit(rising & 63);
  }

  Mask open_rows_;
  Mask columns_;  // those still free
  Diagonals falling_{};
  Diagonals rising_{};
  ValueOrder values_;
};

}  // namespace stepback::queens
