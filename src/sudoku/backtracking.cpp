#include "sudoku/backtracking.hpp"

namespace stepback::sudoku {

Backtracking::Backtracking(const Grid& puzzle, Count step_limit) : Search(puzzle, step_limit) {
  open_next_cell();
  begin();
}

Event Backtracking::step() {
  if (top().untried == 0) return conclude(take_back());
  const int value = lowest(top().untried);
  if (!has(candidates(top().variable), value)) return conclude(reject(value));
  const Event event = place(value);
  open_next_cell();
  return conclude(event);
}

void Backtracking::open_next_cell() {
  for_each_empty([this](int cell) {
    top() = {all_values(), cell};
    return false;
  });
}

}  // namespace stepback::sudoku
