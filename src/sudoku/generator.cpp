#include "sudoku/generator.hpp"

#include <numeric>

#include "core/input_error.hpp"
#include "sudoku/propagation.hpp"

namespace stepback::sudoku {
namespace {

// Enough for any search that is worth waiting for, and short enough to fit in a frame.
constexpr Count most_trial_steps = 400;

// It stops at the first technique that is too hard for `most`.
Level level_needed(const Grid& puzzle, Level most) {
  Level needed = Level::easy;
  for (Propagation solver(puzzle, unlimited); solver.status == Status::running; solver.step()) {
    if (solver.next().technique != Technique::naked_single) needed = Level::medium;
    if (solver.next().technique == Technique::guess) return Level::hard;
    if (needed > most) break;
  }
  return needed;
}

// Any second solution would have to differ from the first in the cell that was just erased.
bool is_still_unique(Grid puzzle, int cell, int erased) {
  Count steps_left = most_trial_steps;
  for (const int value :
       members(first_bits(puzzle.size()) & ~values_seen(puzzle)[cell] & ~bit(erased))) {
    puzzle.cells[cell] = value;
    Propagation solver(puzzle, steps_left);
    while (solver.status == Status::running) solver.step();
    if (solver.status != Status::no_solution) return false;
    steps_left -= solver.counters.steps;
  }
  return true;
}

}  // namespace

Generator::Generator(int size, Level level, std::uint64_t seed) : level_(level), random_(seed) {
  if (size != 4 && size != 9 && size != 16)
    refuse("puzzles are made in size 4, 9 or 16, not ", size);
  // Naked singles solve a 4×4 puzzle, so the search for a harder one would not end.
  if (size == 4) level_ = Level::easy;
  grid_ = Grid::blank(size == 4 ? 2 : size == 9 ? 3 : 4);
}

std::optional<Grid> Generator::work(const OutOfTime& out_of_time) {
  do {
    if (to_erase_.empty()) {
      fill();
      continue;
    }
    try_erasing(to_erase_.back());
    to_erase_.pop_back();
    if (to_erase_.empty() && reached_ == level_) return grid_;
  } while (!out_of_time());
  return {};
}

// The boxes on the diagonal share no row or column, so each can be any permutation.
void Generator::fill() {
  const int size = grid_.size();
  Grid start = Grid::blank(grid_.box);
  for (int box = 0; box < size; box += start.box + 1) {
    const std::vector<int> values = shuffled(size);
    for (int i = 0; i < size; ++i) start.cells[start.cell_in(2 * size + box, i)] = values[i];
  }
  Propagation solver(start, most_trial_steps);
  while (solver.status == Status::running) solver.step();
  if (solver.status != Status::solved) return;
  // The solver prefers low values, which would show.
  const std::vector<int> renamed = shuffled(size);
  for (int cell = 0; cell < size * size; ++cell) grid_.cells[cell] = renamed[solver.board[cell]];
  to_erase_ = shuffled(size * size);
  reached_ = Level::easy;
}

void Generator::try_erasing(int cell) {
  const int value = std::exchange(grid_.cells[cell], none);
  const Level needed = level_needed(grid_, level_);
  // A puzzle that needs no guess can have only one solution.
  if (needed <= level_ && (needed != Level::hard || is_still_unique(grid_, cell, value))) {
    reached_ = needed;
  } else {
    grid_.cells[cell] = value;
  }
}

std::vector<int> Generator::shuffled(int count) {
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  for (int i = count - 1; i > 0; --i) std::swap(order[i], order[random_.below(i + 1)]);
  return order;
}

}  // namespace stepback::sudoku
