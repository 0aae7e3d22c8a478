#include "queens/attempt.hpp"

#include <algorithm>
#include <utility>

namespace stepback::queens {

Attempt::Attempt(Board givens, Random random, Start start, Count step_limit)
    : LocalSearch(std::move(givens), random, step_limit), start_(start), diagonals_(size()) {
  if (start == Start::random) {
    scatter();
  } else {
    // As a literal program would count it: every square of each row that it fills.
    counters.evaluations = 1 + board.size() * static_cast<Count>(std::ranges::count(board, none));
  }
  empty_columns_.reserve(board.size());
  for (int index = 0; index < size(); ++index) {
    if (lines_.on_column(index) == 0) empty_columns_.push_back(index);
    if (board[index] == none) continue;
    diagonals_.take(index, board[index]);
    if (conflicts(index, board[index]) > 0) conflicted_.push_back(index);
  }
}

int Attempt::take_empty(int& entry) {
  const int column = std::exchange(entry, empty_columns_.back());
  empty_columns_.pop_back();
  return column;
}

// Only an empty column can have no conflict. Drawing them without replacement finds a uniformly
// random one of those, in about three draws.
template <class BeforeDraw>
int Attempt::take_free_column(int row, BeforeDraw before_draw) {
  for (auto left = static_cast<int>(empty_columns_.size()); left > 0; --left) {
    before_draw(left);
    int& drawn = empty_columns_[random_.below(left)];
    if (!diagonals_.taken(row, drawn)) return take_empty(drawn);
    std::swap(drawn, empty_columns_[left - 1]);
  }
  return none;
}

bool Attempt::place_more() {
  int end = std::min(size(), next_row_ + 16'384);
  while (next_row_ < end) {
    place_free_rows(end);
    if (next_row_ == end) break;
    if (board[next_row_] == none) {
      settle(next_row_, take_least_attacked(next_row_));
      // Finding its attackers may have taken a whole slice.
      if (size() > 10'000) end = next_row_ + 1;
    }
    ++next_row_;
  }
  if (next_row_ == size() && !std::exchange(placed_, true)) finish_start();
  return placed_;
}

// Nearly all of a large start's time is spent here, waiting for memory. So it asks early for the
// columns that later draws will land near, and adds to the counts only afterwards, all together.
void Attempt::place_free_rows(int end) {
  Random scout = random_;
  for (int lead = 0; lead < 12; ++lead) scout.next();
  const auto look_ahead = [&](int left) {
    [[maybe_unused]] const volatile int wanted =
        empty_columns_[std::uint64_t{scout.next()} * left >> 32U];
  };
  int row = next_row_;
  for (; row < end && board[row] == none; ++row) {
    board[row] = take_free_column(row, look_ahead);
    if (board[row] == none) break;
    diagonals_.take(row, board[row]);
  }
  for (; next_row_ < row; ++next_row_) lines_.add(next_row_, board[next_row_], 1);
}

void Attempt::settle(int row, int column) {
  const int attackers = lines_.through(row, column);
  put(row, column);
  diagonals_.take(row, column);
  if (attackers > 0) note_attackers(row, attackers);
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
  diagonals_.refresh(lines_, row, from);
  const int free = take_free_column(row, [](int) {});
  const int column = free != none ? free : take_least_attacked(row);
  settle(row, column);
  // Only a queen on a line that was just left can have lost its last conflict.
  std::erase_if(conflicted_, [&](int other) {
    const int across = board[other] - from;
    const bool relieved =
        other == row || across == 0 || across == other - row || across == row - other;
    return relieved && conflicts(other, board[other]) == 0;
  });
  ++counters.moves;
  counters.evaluations += board.size() - 1;
  return {.action = Action::move, .variable = row, .value = column, .other = from};
}

int Attempt::take_least_attacked(int row) {
  const int column = least_attacked_of_all(row);
  if (lines_.on_column(column) == 0) take_empty(*std::ranges::find(empty_columns_, column));
  return column;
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
  note(row);
  // A block is first tested with no branches, which the compiler can vectorise.
  const auto search = [&](auto on_a_line) {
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
  };
  // On a large board it is nearly always the column, which is the cheaper test.
  if (lines_.on_column(column) > attackers) {
    search([=](int other) { return columns[other] == column ? 1 : 0; });
  } else {
    search([=](int other) {
      return (columns[other] == column) |
             (std::abs(columns[other] - column) == std::abs(other - row));
    });
  }
}

}  // namespace stepback::queens
