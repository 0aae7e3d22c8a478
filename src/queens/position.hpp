// Queens placed by hand, anywhere, and what the rules say about them.
#pragma once

#include <string>

#include "core/solver.hpp"
#include "core/square.hpp"

namespace stepback::queens {

// `attacked` lists up to N² squares.
inline constexpr int largest_position = 1000;

using stepback::Square;

// "column", "row" or "diagonal" if queens on two different squares attack, else an empty string.
std::string_view shared_line(Square first, Square second);

struct Position {
  int n = 0;
  std::vector<Square> queens;  // sorted, with no square twice

  static Position of(const Board& columns);

  bool has_queen(Square square) const;
  void toggle(Square square);
  Position transposed() const;
  // Drops the queens that fall off the board.
  Position resized(int size) const;
  // With two queens in a row, the last one's column.
  Board columns_by_row() const;
  std::vector<Square> attackers_of(Square square) const;

  bool operator==(const Position&) const = default;
};

class Analysis {
 public:
  explicit Analysis(const Position& position);

  Count cost() const { return cost_; }
  bool valid() const { return cost_ == 0; }
  // There are N queens, whether or not they attack.
  bool complete() const { return std::ssize(position_.queens) == position_.n; }
  // The queens of other rows that share a column or diagonal with this square.
  int conflicts(Square square) const;
  bool attacked(Square square) const { return conflicts(square) > 0; }
  bool forbidden(Square square) const { return in_row_[square.row] == 0 && attacked(square); }
  bool in_conflict(Square queen) const { return in_row_[queen.row] > 1 || attacked(queen); }
  std::vector<int> conflicted_rows() const;
  // One pair of queens that attack, in words. The position must not be valid.
  std::string describe_attack() const;

 private:
  Position position_;
  std::vector<int> in_row_;
  std::vector<int> in_column_;
  std::vector<int> in_falling_;
  std::vector<int> in_rising_;
  Count cost_ = 0;
};

}  // namespace stepback::queens
