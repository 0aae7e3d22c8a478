#include "queens/backtracking.hpp"

namespace stepback::queens {

Backtracking::Backtracking(const SearchOptions& options) : Search(options) {
  open_next_row();
  begin();
}

Event Backtracking::step() {
  if (top().untried == 0) return conclude(take_back());
  const int column = lowest(top().untried);
  if (!has(free_squares(top().variable), column)) return conclude(reject(column));
  const Event event = place(column);
  open_next_row();
  return conclude(event);
}

void Backtracking::open_next_row() {
  if (!complete()) top() = {first_bits(size()), lowest(open_rows())};
}

void Backtracking::skip_ahead(Count room) {
  Frame& frame = top();
  // In the first row, a rejection can end the search.
  if (depth == 0 || frame.untried == 0) return;
  const Mask legal = frame.untried & free_squares(frame.variable);
  const int stop = lowest(legal) < size() ? lowest(legal) : size();
  const Count rejections = stop - lowest(frame.untried);
  if (rejections >= room || rejections >= max_steps - counters.steps) return;
  frame.untried &= ~first_bits(stop);
  counters.steps += rejections;
  counters.tries += rejections;
}

}  // namespace stepback::queens
