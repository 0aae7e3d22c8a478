#include "counting/remainders.hpp"

#include <algorithm>
#include <array>

#include "counting/plan.hpp"

namespace stepback::counting {
namespace {

static_assert(Remainder::most_distance == largest_n - 1);

// The search is far smaller when it starts on rows that have few free squares, and that are near
// the middle, where a queen attacks the most.
class OrderedRows {
 public:
  explicit OrderedRows(const TakenLines& lines) : lines_(lines) {
    for (const int row : members(lines.open_rows())) {
      const int breadth = size_of(lines.free(row)) * (lines.n + std::abs(2 * row - lines.n + 1));
      ranked_[size_++] = breadth * row_limit + row;
    }
    std::sort(ranked_.begin(), ranked_.begin() + size_);
  }

  const TakenLines& lines() const { return lines_; }
  int size() const { return size_; }
  int row(int rank) const { return ranked_[rank] % row_limit; }

  // To compare with that of another image of the board.
  double opening_breadth() const {
    double breadth = 1;
    for (int rank = 0; rank < std::min(size_, 3); ++rank) breadth *= ranked_[rank];
    return breadth;
  }

 private:
  static constexpr int row_limit = 32;

  TakenLines lines_;
  std::array<int, largest_n> ranked_{};
  int size_ = 0;
};

// A board has as many completions when it is filled column by column.
OrderedRows cheapest_order(const TakenLines& lines) {
  return std::min({OrderedRows(lines), OrderedRows(lines.transposed())},
                  [](const OrderedRows& a, const OrderedRows& b) {
                    return a.opening_breadth() < b.opening_breadth();
                  });
}

Remainder remainder_of(const OrderedRows& order) {
  const TakenLines& lines = order.lines();
  // With a margin on each side, for diagonals that leave the board.
  std::array<Columns, 3 * std::size_t{largest_n}> with_margins{};
  Columns* const bit_of = with_margins.data() + largest_n;
  for (int open = 0; const int column : members(lines.open_columns()))
    bit_of[column] = static_cast<Columns>(bit(open++));

  Remainder remainder{.rows = order.size()};
  for (int i = 0; i < order.size(); ++i) {
    remainder.number[i] = order.row(order.size() - 1 - i);
    for (const int column : members(lines.free(remainder.number[i])))
      remainder.free[i] |= bit_of[column];
  }
  for (const int column : members(lines.open_columns())) {
    const int place = static_cast<Columns>(bit_of[column] * column_hash) >> column_hash_shift;
    for (int distance = 1; distance < lines.n; ++distance) {
      remainder.attacks_at_distance[distance][place] =
          bit_of[column - distance] | bit_of[column] | bit_of[column + distance];
    }
  }
  return remainder;
}

}  // namespace

Count Remainders::count_next(const Kernel& kernel, Frontier& frontier) {
  const OrderedRows order = cheapest_order(waiting_.back());
  waiting_.pop_back();
  if (order.size() == 0) return 1;
  if (order.size() <= Remainder::most_rows) return kernel.count(remainder_of(order), frontier);
  for (const int column : members(order.lines().free(order.row(0))))
    waiting_.emplace_back(order.lines()).add({order.row(0), column});
  return 0;
}

}  // namespace stepback::counting
