#pragma once
// What the local searches share: a queen in every row, and a count of the queens on each line.

#include "core/hash.hpp"
#include "core/random.hpp"
#include "core/solver.hpp"
#include "queens/lines.hpp"

namespace stepback::queens {

class LocalSearch : public SolverState {
 public:
  int size() const { return static_cast<int>(board.size()); }

  // How many queens of other rows attack this square.
  int conflicts(int row, int column) const {
    return lines_.through(row, column) - (board[row] == column ? 3 : 0);
  }

  // The columns of `row` that have the fewest conflicts.
  std::vector<int> safest_columns(int row) const;

  Count level() const { return counters.cost; }
  std::size_t heap_bytes() const { return bytes_of(board) + lines_.heap_bytes(); }
  void hash_extras(Hasher& hasher) const { hasher.add(random_.state()); }

 protected:
  // The rows that `givens` leaves empty are for the solver to fill.
  LocalSearch(Board givens, Random random, Count step_limit);

  // Gives each empty row a random column.
  void scatter();

  void put(int row, int column) {
    counters.cost += lines_.through(row, column);
    lines_.add(row, column, 1);
    board[row] = column;
  }
  void lift(int row);
  void move(int row, int column);

  void note_if_solved();
  Event conclude(Event event);

  Random random_;
  Lines lines_;
};

}  // namespace stepback::queens
