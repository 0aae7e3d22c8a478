#include "queens/lines.hpp"

#include <algorithm>
#include <stdexcept>

#include "core/mask.hpp"

namespace stepback::queens {

int Lines::fewest_in(int row) const {
  int fewest = n_;
  for (int column = 0; column < n_; ++column) fewest = std::min(fewest, through(row, column));
  return fewest;
}

bool is_solution(const Board& board) {
  const auto n = static_cast<int>(board.size());
  std::vector<Mask> taken(5 * board.size() / 64 + 1);
  for (int row = 0; row < n; ++row) {
    const int column = board[row];
    if (column < 0 || column >= n) return false;
    for (const int line : {column, n + row + column, 4 * n + row - column}) {
      Mask& word = taken[line >> 6];
      if (has(word, line & 63)) return false;
      word |= bit(line & 63);
    }
  }
  return true;
}

void declare_solved(SolverState& search) {
  if (!is_solution(search.board))
    throw std::logic_error("a board with no conflicts failed its check");
  search.status = Status::solved;
  search.counters.solutions = 1;
}

}  // namespace stepback::queens
