#include "counting/completions.hpp"

#include "counting/taken_lines.hpp"

namespace stepback::counting {
namespace {

using queens::Square;

void complete(Board& board, const TakenLines& lines,
              const std::function<void(const Board&)>& visit) {
  if (lines.open_rows() == 0) {
    visit(board);
    return;
  }
  const int row = lowest(lines.open_rows());
  for (const int column : members(lines.free(row))) {
    TakenLines next = lines;
    next.add({row, column});
    board[row] = column;
    complete(board, next, visit);
  }
}

// Completions that a rotation leaves as they are: each queen comes with all of its images.
Count count_unchanged_by(int rotation, const TakenLines& lines) {
  if (lines.open_rows() == 0) return 1;
  const int row = lowest(lines.open_rows());
  Count count = 0;
  for (const int column : members(lines.free(row))) {
    TakenLines next = lines;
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

void for_each_completion(Board board, const std::function<void(const Board&)>& visit) {
  complete(board, TakenLines::of(board), visit);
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
    unchanged += count_unchanged_by(symmetry, TakenLines::of(board));
  }
  return unchanged / symmetries;
}

}  // namespace stepback::counting
