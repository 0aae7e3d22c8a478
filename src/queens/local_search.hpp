// What the local searches share: a queen in every row, and a count of the queens on each line.
#pragma once

#include "core/hash.hpp"
#include "core/random.hpp"
#include "core/solver.hpp"

namespace stepback::queens {

class LocalSearch : public SolverState {
 public:
  int size() const { return static_cast<int>(board.size()); }

  // How many queens of other rows attack this square.
  int conflicts(int row, int column) const {
    return queens_through(row, column) - (board[row] == column ? 3 : 0);
  }

  Count level() const { return counters.cost; }
  std::size_t heap_bytes() const;
  void hash_extras(Hasher& hasher) const { hasher.add(random_.state()); }

 protected:
  // Rows that `start` leaves empty get a random column.
  LocalSearch(Board start, std::uint64_t seed, Count step_limit);

  void scatter_all();
  void move(int row, int column);
  Event conclude(Event event);

  // The columns of `row` with the fewest conflicts: how many there are, and one at random.
  struct Choice {
    int column;
    int ties;
  };
  Choice least_attacked(int row);

  Random random_;

 private:
  int queens_through(int row, int column) const {
    return on_column_[column] + on_falling_[column - row + size() - 1] + on_rising_[column + row];
  }

  void put(int row, int column);
  void lift(int row);
  void add_to_lines(int row, int column, int queens);

  std::vector<std::int32_t> on_column_;
  std::vector<std::int32_t> on_falling_;
  std::vector<std::int32_t> on_rising_;
};

}  // namespace stepback::queens
