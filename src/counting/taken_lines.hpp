// A partial board as the lines that its queens have taken, by their own numbers, so that rows can
// be filled in any order.
#pragma once

#include "queens/position.hpp"

namespace stepback::counting {

struct TakenLines {
  int n = 0;
  Mask rows = 0;
  Mask columns = 0;
  Mask falling = 0;
  Mask rising = 0;

  static TakenLines of(const Board& board) {
    TakenLines lines{static_cast<int>(board.size())};
    for (int row = 0; row < lines.n; ++row) {
      if (board[row] != none) lines.add({row, board[row]});
    }
    return lines;
  }

  Mask open_rows() const { return first_bits(n) & ~rows; }
  Mask open_columns() const { return first_bits(n) & ~columns; }
  Mask free(int row) const { return open_columns() & ~(falling >> (n - 1 - row) | rising >> row); }

  void add(queens::Square queen) {
    rows |= bit(queen.row);
    columns |= bit(queen.column);
    falling |= bit(queen.column - queen.row + n - 1);
    rising |= bit(queen.column + queen.row);
  }

  TakenLines transposed() const {
    TakenLines image{n, columns, rows, 0, rising};
    for (const int diagonal : members(falling)) image.falling |= bit(2 * (n - 1) - diagonal);
    return image;
  }
};

}  // namespace stepback::counting
