#include "queens/bitmask.hpp"

namespace stepback::queens {

Bitmask::Bitmask(int size, bool all, Count step_limit)
    : DepthFirst(Board(size, none), all, step_limit), words_(size + 1) {
  top() = {all_columns(), 0};
  begin();
}

Bitmask::Masks Bitmask::masks() const {
  return {word() & all_columns(), word() >> field_width & all_columns(), word() >> 2 * field_width};
}

Mask Bitmask::free_columns() const {
  return all_columns() & ~(word() | word() >> field_width | word() >> 2 * field_width);
}

Event Bitmask::step() {
  if (top().untried == 0) return conclude(pop());
  const auto [columns, falling, rising] = masks();
  Event event = push(lowest(top().untried));
  const Mask queen = bit(event.value);
  words_[depth] = (columns | queen) | ((falling | queen) << 1U & all_columns()) << field_width |
                  (rising | queen) >> 1U << 2 * field_width;
  if (complete()) return conclude(event);
  top() = {free_columns(), depth};
  if (top().untried == 0) mark_dead_end(event, depth);
  return conclude(event);
}

}  // namespace stepback::queens
