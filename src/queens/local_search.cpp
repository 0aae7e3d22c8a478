#include "queens/local_search.hpp"

#include <algorithm>
#include <utility>

namespace stepback::queens {

LocalSearch::LocalSearch(Board start, std::uint64_t seed, Count step_limit)
    : random_(seed),
      on_column_(start.size()),
      on_falling_(2 * start.size()),
      on_rising_(2 * start.size()) {
  board = std::move(start);
  max_steps = step_limit;
  for (int row = 0; row < size(); ++row) {
    put(row, board[row] == none ? random_.below(size()) : board[row]);
  }
  if (counters.cost == 0) {
    status = Status::solved;
    counters.solutions = 1;
  }
}

std::size_t LocalSearch::heap_bytes() const {
  return bytes_of(board) + bytes_of(on_column_) + bytes_of(on_falling_) + bytes_of(on_rising_);
}

void LocalSearch::scatter_all() {
  for (int row = 0; row < size(); ++row) move(row, random_.below(size()));
}

void LocalSearch::move(int row, int column) {
  lift(row);
  put(row, column);
}

Event LocalSearch::conclude(Event event) {
  ++counters.steps;
  if (counters.cost == 0) {
    status = Status::solved;
    counters.solutions = 1;
    event.outcome = Outcome::solution;
  }
  last = event;
  return event;
}

LocalSearch::Choice LocalSearch::least_attacked(int row) {
  // With the queen off the board, the scan is one sum for every column.
  const int own = board[row];
  lift(row);
  const int n = size();
  const std::int32_t* columns = on_column_.data();
  const std::int32_t* falling = &on_falling_[n - 1 - row];
  const std::int32_t* rising = &on_rising_[row];
  const auto attackers = [=](int column) {
    return columns[column] + falling[column] + rising[column];
  };

  int fewest = n;
  for (int column = 0; column < n; ++column) fewest = std::min(fewest, attackers(column));
  int ties = 0;
  for (int column = 0; column < n; ++column) ties += attackers(column) == fewest ? 1 : 0;
  int chosen = -1;
  for (int to_pass = random_.below(ties); to_pass >= 0;) {
    if (attackers(++chosen) == fewest) --to_pass;
  }
  put(row, own);
  return {chosen, ties};
}

void LocalSearch::put(int row, int column) {
  counters.cost += queens_through(row, column);
  add_to_lines(row, column, 1);
  board[row] = column;
}

void LocalSearch::lift(int row) {
  add_to_lines(row, board[row], -1);
  counters.cost -= queens_through(row, board[row]);
}

void LocalSearch::add_to_lines(int row, int column, int queens) {
  on_column_[column] += queens;
  on_falling_[column - row + size() - 1] += queens;
  on_rising_[column + row] += queens;
}

}  // namespace stepback::queens
