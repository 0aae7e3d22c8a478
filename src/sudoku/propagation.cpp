#include "sudoku/propagation.hpp"

#include <algorithm>

namespace stepback::sudoku {

Propagation::Propagation(const Grid& puzzle, Count step_limit)
    : Search(puzzle, step_limit), shape_{puzzle.box, {}} {
  if (!complete()) plan();
  begin();
}

Event Propagation::step() {
  if (top().untried == 0) return conclude(undo_placement());
  reason_ = next_;
  Event event = reason_.technique == Technique::locked_candidates ? strike_locked()
                                                                  : place(lowest(top().untried));
  if (!complete() && !plan()) mark_dead_end(event, top().variable);
  return conclude(event);
}

Event Propagation::undo_placement() {
  for (; !strikes_.empty() && strikes_.back().depth == depth; strikes_.pop_back()) {
    toggle_struck(strikes_.back().cell, strikes_.back().cause.value);
  }
  next_ = {};
  return take_back();
}

bool Propagation::plan() {
  next_ = homeless_ = {};
  int fewest = shape_.size() + 1;
  for_each_empty([&](int cell) {
    if (const int choices = size_of(candidates(cell)); choices < fewest) {
      fewest = choices;
      top() = {candidates(cell), cell};
    }
    return fewest > 0;
  });
  if (fewest == 1) {
    next_.technique = Technique::naked_single;
  } else if (fewest > 1 && !find_hidden_single()) {
    find_locked_candidates();
  }
  return top().untried != 0;
}

// Also true when it finds that a value has no place at all.
bool Propagation::find_hidden_single() {
  const int size = shape_.size();
  std::array<Mask, 75> once{};
  std::array<Mask, 75> twice{};
  for_each_empty([&](int cell) {
    for (const int unit : units_of(cell)) {
      twice[unit] |= once[unit] & candidates(cell);
      once[unit] |= candidates(cell);
    }
    return true;
  });
  for (int unit = 0; unit < 3 * size; ++unit) {
    if (const Mask lost = missing_from(unit) & ~once[unit]; lost != 0) {
      homeless_ = {Technique::hidden_single, lowest(lost), unit};
      top() = {};
      return true;
    }
  }
  for (int unit = 0; unit < 3 * size; ++unit) {
    if (once[unit] == twice[unit]) continue;
    next_ = {Technique::hidden_single, lowest(once[unit] & ~twice[unit]), unit};
    for (int i = 0; i < size; ++i) {
      const int cell = shape_.cell_in(unit, i);
      if (board[cell] == none && has(candidates(cell), next_.value))
        top() = {bit(next_.value), cell};
    }
    return true;
  }
  return false;
}

bool Propagation::find_locked_candidates() {
  const int box = shape_.box;
  const int size = shape_.size();
  // The candidates where each row, then each column, crosses each of its boxes.
  std::array<std::array<Mask, 5>, 50> crossings{};
  for_each_empty([&](int cell) {
    crossings[shape_.row_of(cell)][shape_.column_of(cell) / box] |= candidates(cell);
    crossings[size + shape_.column_of(cell)][shape_.row_of(cell) / box] |= candidates(cell);
    return true;
  });
  for (int line = 0; line < 2 * size; ++line) {
    for (int part = 0; part < box; ++part) {
      Mask rest_of_line = 0;
      Mask rest_of_box = 0;
      for (int i = 0; i < box; ++i) {
        if (i != part) rest_of_line |= crossings[line][i];
        if (i != line % box) rest_of_box |= crossings[line - line % box + i][part];
      }
      const Mask locked = crossings[line][part] & (rest_of_line ^ rest_of_box);
      if (locked == 0) continue;
      const int value = lowest(locked);
      const int square = units_of(shape_.cell_in(line, part * box))[2];
      const bool points = has(rest_of_line, value);
      next_ = {Technique::locked_candidates, value, points ? square : line, points ? line : square};
      return true;
    }
  }
  return false;
}

Event Propagation::strike_locked() {
  for (int i = 0; i < shape_.size(); ++i) {
    const int cell = shape_.cell_in(reason_.crossing, i);
    const bool outside = std::ranges::count(units_of(cell), reason_.unit) == 0;
    if (board[cell] != none || !outside || !has(candidates(cell), reason_.value)) continue;
    toggle_struck(cell, reason_.value);
    strikes_.push_back({cell, depth, counters.steps + 1, reason_});
  }
  return {.action = Action::revise, .value = reason_.value};
}

}  // namespace stepback::sudoku
