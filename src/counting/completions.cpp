#include "counting/completions.hpp"

namespace stepback::counting {
namespace {

using queens::Square;

// Columns and diagonals in use, by their own numbers, so that rows can be filled in any order.
struct Lines {
  int n;
  Mask rows = 0;
  Mask columns = 0;
  Mask falling = 0;
  Mask rising = 0;

  explicit Lines(const Board& board) : n(static_cast<int>(board.size())) {
    for (int row = 0; row < n; ++row) {
      if (board[row] != none) add({row, board[row]});
    }
  }

  int open_row() const { return lowest(~rows); }
  Mask free(int row) const {
    return first_bits(n) & ~(columns | falling >> (n - 1 - row) | rising >> row);
  }

  void add(Square queen) {
    rows |= bit(queen.row);
    columns |= bit(queen.column);
    falling |= bit(queen.column - queen.row + n - 1);
    rising |= bit(queen.column + queen.row);
  }
};

void complete(Board& board, const Lines& lines, const std::function<void(const Board&)>& visit) {
  const int row = lines.open_row();
  if (row == lines.n) {
    visit(board);
    return;
  }
  for (const int column : members(lines.free(row))) {
    Lines next = lines;
    next.add({row, column});
    board[row] = column;
    complete(board, next, visit);
  }
}

// Completions that a rotation leaves as they are: each queen comes with all of its images.
Count count_unchanged_by(int rotation, const Lines& lines) {
  const int row = lines.open_row();
  if (row == lines.n) return 1;
  Count count = 0;
  for (const int column : members(lines.free(row))) {
    Lines next = lines;
    const Square first{row, column};
    Square queen = first;
    bool fits = true;
    do {
      fits = !has(next.rows, queen.row) && has(next.free(queen.row), queen.column);
      next.add(queen);
      queen = image_of(queen, rotation, lines.n);
    } while (fits && queen != first);
    if (fits) count += count_unchanged_by(rotation, next);
  }
  return count;
}

}  // namespace

Mask free_in_row(const Board& board, int row) { return Lines(board).free(row); }

void for_each_completion(Board board, const std::function<void(const Board&)>& visit) {
  complete(board, Lines(board), visit);
}

void for_each_solution(const Plan& plan, int task, const std::function<void(const Board&)>& visit) {
  const Plan::Task& which = plan.tasks()[task];
  Board image(plan.n());
  for (int border = which.first_border; border < which.end_border; ++border) {
    const std::vector<int> symmetries = distinct_symmetries(plan.borders()[border], plan.n());
    for_each_completion(plan.start_board(which, border), [&](const Board& solution) {
      for (const int symmetry : symmetries) {
        for (int row = 0; row < plan.n(); ++row) {
          const Square square = image_of(Square{row, solution[row]}, symmetry, plan.n());
          image[square.row] = square.column;
        }
        visit(image);
      }
    });
  }
}

// Burnside's lemma, over the symmetries that keep the border. Beyond N = 1 those are all rotations.
Count distinct_completions(Border border, int n, Count completions) {
  Board board(n, none);
  for (const Square queen : border.squares(n)) board[queen.row] = queen.column;
  Count unchanged = completions;
  Count symmetries = 1;
  for (int symmetry = 1; symmetry < 8; ++symmetry) {
    if (image_of(border, symmetry, n) != border) continue;
    ++symmetries;
    unchanged += count_unchanged_by(symmetry, Lines(board));
  }
  return unchanged / symmetries;
}

}  // namespace stepback::counting
