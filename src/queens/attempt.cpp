#include "queens/attempt.hpp"

#include <algorithm>
#include <utility>

namespace stepback::queens {

Attempt::Attempt(Board givens, Random random, Start start, Count step_limit)
    : LocalSearch(std::move(givens), random, step_limit), start_(start) {
  if (start == Start::random) scatter();
  empty_columns_.reserve(board.size());
  for (int index = 0; index < size(); ++index) {
    if (lines_.on_column(index) == 0) empty_columns_.push_back(index);
    if (board[index] != none && conflicts(index, board[index]) > 0) conflicted_.push_back(index);
  }
}

bool Attempt::place_more() {
  for (int effort = 0; next_row_ < size() && effort < 20'000; ++next_row_, ++effort) {
    if (board[next_row_] != none) continue;
    const Count cost_before = counters.cost;
    put(next_row_, take_least_attacked(next_row_));
    if (counters.cost == cost_before) continue;
    note_attackers(next_row_, static_cast<int>(counters.cost - cost_before));
    effort += size() / 50;
  }
  if (next_row_ == size() && !std::exchange(placed_, true)) finish_start();
  return placed_;
}

void Attempt::finish_start() {
  empty_columns_.shrink_to_fit();
  note_if_solved();
}

Event Attempt::repair() {
  const int row = conflicted_[random_.below(static_cast<int>(conflicted_.size()))];
  const int from = board[row];
  lift(row);
  if (lines_.on_column(from) == 0) empty_columns_.push_back(from);
  const int column = take_least_attacked(row);
  const int attackers = lines_.through(row, column);
  put(row, column);
  // Only a queen on a line that was just left can have lost its last conflict.
  std::erase_if(conflicted_, [&](int other) {
    const int across = board[other] - from;
    const bool relieved =
        other == row || across == 0 || across == other - row || across == row - other;
    return relieved && conflicts(other, board[other]) == 0;
  });
  if (attackers > 0) note_attackers(row, attackers);
  ++counters.moves;
  return {.action = Action::move, .variable = row, .value = column, .other = from};
}

// Only an empty column can have no conflict. Drawing them without replacement finds a uniformly
// random one of those, in about three draws.
int Attempt::take_least_attacked(int row) {
  const auto take = [&](int& entry) {
    const int column = std::exchange(entry, empty_columns_.back());
    empty_columns_.pop_back();
    return column;
  };
  for (auto left = static_cast<int>(empty_columns_.size()); left > 0; --left) {
    int& drawn = empty_columns_[random_.below(left)];
    if (lines_.on_diagonals(row, drawn) == 0) return take(drawn);
    std::swap(drawn, empty_columns_[left - 1]);
  }
  const int column = least_attacked_of_all(row);
  return lines_.on_column(column) > 0 ? column : take(*std::ranges::find(empty_columns_, column));
}

// No column is free of conflicts, so any with just one is a best. On a large board, many are.
int Attempt::least_attacked_of_all(int row) {
  for (int draws = size() / 8; draws > 0; --draws) {
    if (const int column = random_.below(size()); lines_.through(row, column) == 1) return column;
  }
  const std::vector<int> safest = safest_columns(row);
  return safest[random_.below(static_cast<int>(safest.size()))];
}

// A table of who stands on each line would double the memory, so they are searched for instead.
void Attempt::note_attackers(int row, int attackers) {
  const auto note = [&](int conflicted) {
    const auto at = std::ranges::lower_bound(conflicted_, conflicted);
    if (at == conflicted_.end() || *at != conflicted) conflicted_.insert(at, conflicted);
  };
  const int column = board[row];
  const std::int32_t* columns = board.data();
  const auto on_a_line = [=](int other) {
    const int across = columns[other] - column;
    return static_cast<int>(across == 0) | static_cast<int>(across == other - row) |
           static_cast<int>(across == row - other);
  };
  note(row);
  // A block is first tested with no branches, which the compiler can vectorise.
  constexpr int block = 256;
  for (int first = 0; attackers > 0 && first < size(); first += block) {
    const int end = std::min(first + block, size());
    int any = 0;
    for (int other = first; other < end; ++other) any |= on_a_line(other);
    for (int other = first; any != 0 && other < end; ++other) {
      if (other == row || columns[other] == none || on_a_line(other) == 0) continue;
      note(other);
      --attackers;
    }
  }
}

}  // namespace stepback::queens
