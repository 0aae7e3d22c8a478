#include "sudoku/forward_checking.hpp"

namespace stepback::sudoku {

ForwardChecking::ForwardChecking(const Grid& puzzle, Foresight foresight, Count step_limit)
    : Search(puzzle, step_limit), foresight_(foresight) {
  if (const int first = survey().next; first != none) top() = {candidates(first), first};
  begin();
}

Event ForwardChecking::step() {
  if (top().untried == 0) return conclude(take_back());
  Event event = place(lowest(top().untried));
  if (complete()) return conclude(event);
  if (const auto [next, emptied] = survey(); emptied != none) {
    mark_dead_end(event, emptied);
  } else {
    top() = {candidates(next), next};
  }
  return conclude(event);
}

ForwardChecking::Survey ForwardChecking::survey() const {
  Survey found;
  int fewest = std::numeric_limits<int>::max();
  for_each_empty([&](int cell) {
    const Mask values = candidates(cell);
    if (found.next == none || (foresight_ == Foresight::fewest_first && size_of(values) < fewest)) {
      found.next = cell;
      fewest = size_of(values);
    }
    if (values == 0) found.emptied = cell;
    return values != 0 && foresight_ != Foresight::next_variable;
  });
  return found;
}

}  // namespace stepback::sudoku
