#include "queens/local_search.hpp"

#include <algorithm>
#include <utility>

#include "core/shuffle.hpp"

namespace stepback::queens {

LocalSearch::LocalSearch(Board givens, Random random, Count step_limit, Neighbours neighbours)
    : random_(random), lines_(static_cast<int>(givens.size())), neighbours_(neighbours) {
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

Neighbour LocalSearch::neighbour_at(int row, int column) const {
  if (!swaps()) return {row, column};
  return {row, column, static_cast<int>(std::ranges::find(board, column) - board.begin())};
}

void LocalSearch::scatter() {
  std::vector<int> unused;
  for (int column = 0; swaps() && column < size(); ++column) {
    if (lines_.on_column(column) == 0) unused.push_back(column);
  }
  shuffle(unused, random_);
  for (int row = 0, used = 0; row < size(); ++row) {
    if (board[row] == none) put(row, swaps() ? unused[used++] : random_.below(size()));
  }
  ++counters.evaluations;
}

void LocalSearch::lift(int row) {
  const int column = std::exchange(board[row], none);
  lines_.add(row, column, -1);
  counters.cost -= lines_.through(row, column);
}

void LocalSearch::note_if_solved() {
  if (counters.cost == 0) declare_solved(*this);
}

}  // namespace stepback::queens
