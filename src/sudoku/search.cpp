#include "sudoku/search.hpp"
#include <algorithm>

namespace stepback::sudoku {

Search::Search(const Grid& puzzle, Count step_limit)
    : DepthFirst(puzzle.cells, false, step_limit), all_values_(first_bits(puzzle.size())) {
  const int size = puzzle.size();
  for (int cell = 0; cell < size * size; ++cell) {
    std::ranges::copy(puzzle.units_of(cell), cells_.emplace_back().units.begin());
    empty_[cell / 64] |= bit(cell % 64);
    if (board[cell] != none) toggle(cell, board[cell]);
  }
}

Event Search::place(int value) {
  const Event event = push(value);
  toggle(event.variable, value);
  return event;
}

Event Search::take_back() {
  const Event event = pop();
  toggle(event.variable, event.value);
  return event;
}

void Search::toggle(int cell, int value) {
  empty_[cell / 64] ^= bit(cell % 64);
  for (const int unit : units_of(cell)) used_[unit] ^= 1U << value;
}

}  // namespace stepback::sudoku
