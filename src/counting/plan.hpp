// Cuts the count into tasks, using all eight symmetries of the board.
//
// Every solution has a queen on each of the four edges. Rotating or reflecting a solution does the
// same to those queens, so only one border from each class need be searched, and its completions
// stand for as many solutions as the border has images.
#pragma once

#include <array>
#include <span>

#include "queens/position.hpp"

namespace stepback::counting {

inline constexpr int largest_n = 27;

// The column of the queen in the top and bottom rows, and the row of those in the outer columns.
// A queen in a corner is on two edges.
struct Border {
  std::int8_t top;
  std::int8_t left;
  std::int8_t right;
  std::int8_t bottom;

  std::array<queens::Square, 4> squares(int n) const {
    return {{{0, top}, {left, 0}, {right, n - 1}, {n - 1, bottom}}};
  }
  auto operator<=>(const Border&) const = default;
};

// Symmetries are numbered 0 to 7, and 0 changes nothing.
queens::Square image_of(queens::Square square, int symmetry, int n);
Border image_of(Border border, int symmetry, int n);
// One symmetry for each different image of the border: 8 of them, or 4 or 2 if it is symmetric.
std::vector<int> distinct_symmetries(Border border, int n);

// Journals and shards refer to tasks by number, so a change of their order needs a new version.
class Plan {
 public:
  static constexpr int version = 1;

  struct Task {
    std::int32_t first_border;
    std::int32_t end_border;
    std::int32_t fifth_column = none;  // of a queen in the first open row
  };

  // `queens`, from 1 to 5, is how many are fixed in each task: the top, left, right and bottom
  // ones, then one more.
  Plan(int n, int queens);
  // Small enough to balance well and to lose little in a crash.
  static int usual_queens(int n) { return n < 23 ? 4 : 5; }

  int n() const { return n_; }
  int queens() const { return queens_; }
  const std::vector<Border>& borders() const { return borders_; }
  const std::vector<Task>& tasks() const { return tasks_; }

  // The queens that all of a task's boards have in common.
  queens::Position fixed_queens(int task) const;
  // Where the search of one of a task's borders starts: a column, or none, for each row.
  Board start_board(const Task& task, int border) const;

 private:
  void find_borders();
  void split_by_fifth_queen(int border);

  int n_;
  int queens_;
  std::vector<Border> borders_;
  std::vector<Task> tasks_;
};

}  // namespace stepback::counting
