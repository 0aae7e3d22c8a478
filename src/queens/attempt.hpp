#pragma once
// One attempt of min-conflicts: a start that is placed a slice at a time, and repairs that stay
// quick on ten million rows.

#include <span>

#include "queens/local_search.hpp"

namespace stepback::queens {

enum class Start { random, greedy };

class Attempt : public LocalSearch {
 public:
  Attempt(Board givens, Random random, Start start, Count step_limit);

  // Places about a millisecond's worth of queens. True once the start is complete.
  bool place_more();
  bool is_placed() const { return placed_; }
  int rows_placed() const { return next_row_; }

  // In rising order. Complete only once the start is.
  std::span<const int> conflicted_rows() const { return conflicted_; }

  std::size_t heap_bytes() const {
    return LocalSearch::heap_bytes() + diagonals_.heap_bytes() + bytes_of(empty_columns_) +
           bytes_of(conflicted_);
  }

 protected:
  Event repair();

  Start start_;

 private:
  // `row` must be empty. The column chosen is struck from empty_columns_.
  template <class BeforeDraw>
  int take_free_column(int row, BeforeDraw before_draw);
  int take_least_attacked(int row);
  int take_empty(int& entry);
  void place_free_rows(int end);
  void settle(int row, int column);
  int least_attacked_of_all(int row);
  void note_attackers(int row, int attackers);
  void finish_start();

  TakenDiagonals diagonals_;
  std::vector<int> empty_columns_;
  std::vector<int> conflicted_;
  int next_row_ = 0;
  bool placed_ = false;
};

}  // namespace stepback::queens
