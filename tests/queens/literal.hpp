// Local search as a student would first write it: whole boards, with every cost counted afresh.
#pragma once

#include <algorithm>
#include <cmath>
#include <random>

#include "support.hpp"

namespace stepback::plain {

inline int attackers(const Board& board, int row, int column) {
  int count = 0;
  for (int other = 0; other < std::ssize(board); ++other) {
    const int across = std::abs(board[other] - column);
    if (other != row && (across == 0 || across == std::abs(other - row))) ++count;
  }
  return count;
}

inline Count cost_of(const Board& board) {
  Count twice = 0;
  for (int row = 0; row < std::ssize(board); ++row) twice += attackers(board, row, board[row]);
  return twice / 2;
}

inline std::vector<Board> neighbours_of(const Board& board, bool swaps) {
  std::vector<Board> all;
  for (int row = 0; row < std::ssize(board); ++row) {
    for (int other = 0; other < std::ssize(board); ++other) {
      if (swaps ? other <= row : other == board[row]) continue;
      Board& next = all.emplace_back(board);
      swaps ? std::swap(next[row], next[other]) : void(next[row] = other);
    }
  }
  return all;
}

// Not our generator, but still the same on every platform.
class Dice {
 public:
  int below(std::size_t bound) { return static_cast<int>(engine_() % bound); }
  double unit() { return static_cast<double>(engine_()) / 4294967296.0; }

  template <class Item>
  std::vector<Item> shuffled(std::vector<Item> items) {
    for (std::size_t index = 1; index < items.size(); ++index)
      std::swap(items[index], items[below(index + 1)]);
    return items;
  }

  int weighted(const std::vector<double>& weights) {
    double left = 0;
    for (const double weight : weights) left += weight;
    left *= unit();
    int index = 0;
    for (; index + 1 < std::ssize(weights) && left >= weights[index]; ++index)
      left -= weights[index];
    return index;
  }

  Board board(int n, bool permutation) {
    Board columns(n);
    for (int row = 0; row < n; ++row) columns[row] = permutation ? row : below(n);
    return permutation ? shuffled(columns) : columns;
  }

 private:
  std::mt19937 engine_{2};  // NOLINT(cert-msc51-cpp,bugprone-random-generator-seed)
};

// `solves(dice)` is one literal run. The shares must be middling, or agreeing would show little.
template <class Run>
void check_same_success(const std::string& settings, int runs, Run solves) {
  Dice dice;
  RunSpec spec = spec_of("#queens?" + settings);
  double ours = 0;
  double theirs = 0;
  for (int run = 0; run < runs; ++run) {
    spec[Key::seed] = run;
    ours += run_to(spec)->state().status == Status::solved ? 1.0 / runs : 0;
    theirs += solves(dice) ? 1.0 / runs : 0;
  }
  const double share = (ours + theirs) / 2;
  INFO(settings, ": ", ours, " against ", theirs);
  CHECK((share > 0.1 && share < 0.9));
  CHECK(std::abs(ours - theirs) < 3 * std::sqrt(2 * share * (1 - share) / runs));
}

inline void check_mostly_solved(const std::string& settings, int runs) {
  for (const int n : {1, 4, 5, 6, 8}) {
    int solved = 0;
    for (int seed = 1; seed <= runs; ++seed) {
      const auto machine = run_link(concat("#queens?n=", n, "&seed=", seed, '&', settings));
      if (machine->state().status != Status::solved) continue;
      CHECK(cost_of(machine->state().board) == 0);
      ++solved;
    }
    CHECK_MESSAGE(solved >= 0.8 * runs, settings, " at N = ", n);
  }
}

}  // namespace stepback::plain
