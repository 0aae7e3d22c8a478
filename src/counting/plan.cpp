#include "counting/plan.hpp"

#include <algorithm>

namespace stepback::counting {
namespace {

using queens::Square;

// Two edges may share one queen, but different queens must not attack.
bool is_legal(Border border, int n) {
  const auto squares = border.squares(n);
  for (int i = 0; i < 4; ++i) {
    for (int j = 0; j < i; ++j) {
      if (!queens::shared_line(squares[i], squares[j]).empty()) return false;
    }
  }
  return true;
}

bool is_smallest_image(Border border, int n) {
  for (int symmetry = 1; symmetry < 8; ++symmetry) {
    if (image_of(border, symmetry, n) < border) return false;
  }
  return true;
}

// The top and left queens of a corner are one.
int edges_fixed(Border border, int queens) {
  return queens + (border.top == 0 && queens > 1 ? 1 : 0);
}

bool share_first_queens(Border a, Border b, int queens) {
  const int fields = edges_fixed(a, queens);
  return a.top == b.top && (fields < 2 || a.left == b.left) && (fields < 3 || a.right == b.right) &&
         fields < 4;
}

}  // namespace

Square image_of(Square square, int symmetry, int n) {
  if ((symmetry & 1) != 0) square.column = n - 1 - square.column;
  if ((symmetry & 2) != 0) square.row = n - 1 - square.row;
  return (symmetry & 4) != 0 ? square.transposed() : square;
}

Border image_of(Border border, int symmetry, int n) {
  const auto far = [n](std::int8_t index) { return static_cast<std::int8_t>(n - 1 - index); };
  if ((symmetry & 1) != 0)
    border = {far(border.top), border.right, border.left, far(border.bottom)};
  if ((symmetry & 2) != 0)
    border = {border.bottom, far(border.left), far(border.right), border.top};
  return (symmetry & 4) != 0 ? Border{border.left, border.top, border.bottom, border.right}
                             : border;
}

std::vector<int> distinct_symmetries(Border border, int n) {
  std::vector<int> symmetries;
  for (int symmetry = 0; symmetry < 8; ++symmetry) {
    const auto repeats = [&](int earlier) {
      return image_of(border, earlier, n) == image_of(border, symmetry, n);
    };
    if (std::ranges::none_of(symmetries, repeats)) symmetries.push_back(symmetry);
  }
  return symmetries;
}

Plan::Plan(int n, int queens) : n_(n), queens_(queens) {
  find_borders();
  for (int border = 0; border < std::ssize(borders_); ++border) {
    if (border > 0 && share_first_queens(borders_[border - 1], borders_[border], queens)) {
      ++tasks_.back().end_border;
    } else if (queens == 5 && n > 4 && distinct_symmetries(borders_[border], n).size() == 8) {
      // A symmetric border stays whole, so that each task has a whole number of distinct solutions.
      split_by_fifth_queen(border);
    } else {
      tasks_.push_back({border, border + 1});
    }
  }
}

void Plan::find_borders() {
  // In the smallest image, no queen is nearer to a corner than the top one.
  const auto small = [](int index) { return static_cast<std::int8_t>(index); };
  for (int top = 0; 2 * top < n_; ++top) {
    for (int left = top; left < n_ - top; ++left) {
      for (int right = top; right < n_ - top; ++right) {
        for (int bottom = top; bottom < n_ - top; ++bottom) {
          const Border border{small(top), small(left), small(right), small(bottom)};
          if (is_legal(border, n_) && is_smallest_image(border, n_)) borders_.push_back(border);
        }
      }
    }
  }
}

void Plan::split_by_fifth_queen(int border) {
  const Board board = start_board({}, border);
  const auto row = static_cast<int>(std::ranges::find(board, none) - board.begin());
  const auto edges = borders_[border].squares(n_);
  for (int column = 0; column < n_; ++column) {
    const auto attacks = [&](Square queen) {
      return !queens::shared_line(queen, {row, column}).empty();
    };
    if (std::ranges::none_of(edges, attacks)) tasks_.push_back({border, border + 1, column});
  }
}

Board Plan::start_board(const Task& task, int border) const {
  Board board(n_, none);
  for (const Square queen : borders_[border].squares(n_)) board[queen.row] = queen.column;
  if (task.fifth_column != none) *std::ranges::find(board, none) = task.fifth_column;
  return board;
}

queens::Position Plan::fixed_queens(int task) const {
  const Task& which = tasks_[task];
  const Border border = borders_[which.first_border];
  Board common = start_board(which, which.first_border);
  const auto squares = border.squares(n_);
  for (int edge = edges_fixed(border, queens_); edge < 4; ++edge) {
    if (squares[edge] != squares[0]) common[squares[edge].row] = none;
  }
  return queens::Position::of(common);
}

}  // namespace stepback::counting
