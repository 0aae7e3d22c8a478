#include "queens/forward_checking.hpp"

namespace stepback::queens {

ForwardChecking::ForwardChecking(const SearchOptions& options, Foresight foresight)
    : Search(options), foresight_(foresight) {
  if (!complete()) open_next_row();
  begin();
}

Event ForwardChecking::step() {
  if (top().untried == 0) return conclude(take_back());
  Event event = place(choose_column([this](int row) { return free_squares(row); }));
  if (complete()) return conclude(event);
  if (const int emptied = emptied_row(); emptied != none) {
    mark_dead_end(event, emptied);
  } else {
    open_next_row();
  }
  return conclude(event);
}

int ForwardChecking::emptied_row() const {
  for (const int row : members(open_rows())) {
    if (free_squares(row) == 0) return row;
    if (foresight_ == Foresight::next_variable) break;
  }
  return none;
}

void ForwardChecking::open_next_row() {
  int next = lowest(open_rows());
  if (foresight_ == Foresight::fewest_first) {
    int fewest = size() + 1;
    for (const int row : members(open_rows())) {
      if (const int choices = size_of(free_squares(row)); choices < fewest) {
        fewest = choices;
        next = row;
      }
    }
  }
  top() = {free_squares(next), next};
}

}  // namespace stepback::queens
