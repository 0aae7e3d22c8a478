#include "queens/local_search.hpp"

#include <stdexcept>
#include <utility>

namespace stepback::queens {

LocalSearch::LocalSearch(Board givens, Random random, Count step_limit)
    : random_(random), lines_(static_cast<int>(givens.size())) {
  board = std::move(givens);
  max_steps = step_limit;
  for (int row = 0; row < size(); ++row) {
    if (board[row] != none) put(row, board[row]);
  }
}

std::vector<int> LocalSearch::safest_columns(int row) const {
  std::vector<int> safest;
  for (int column = 0, fewest = size(); column < size(); ++column) {
    const int attackers = conflicts(row, column);
    if (attackers > fewest) continue;
    if (attackers < std::exchange(fewest, attackers)) safest.clear();
    safest.push_back(column);
  }
  return safest;
}

void LocalSearch::scatter() {
  for (int row = 0; row < size(); ++row) {
    if (board[row] == none) put(row, random_.below(size()));
  }
}

void LocalSearch::lift(int row) {
  const int column = std::exchange(board[row], none);
  lines_.add(row, column, -1);
  counters.cost -= lines_.through(row, column);
}

void LocalSearch::move(int row, int column) {
  lift(row);
  put(row, column);
}

void LocalSearch::note_if_solved() {
  if (counters.cost > 0) return;
  if (!is_solution(board)) throw std::logic_error("a board with no conflicts failed its check");
  status = Status::solved;
  counters.solutions = 1;
}

Event LocalSearch::conclude(Event event) {
  ++counters.steps;
  note_if_solved();
  if (status == Status::solved) event.outcome = Outcome::solution;
  last = event;
  return event;
}

}  // namespace stepback::queens
