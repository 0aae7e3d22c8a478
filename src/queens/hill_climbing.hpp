#pragma once
// Makes the best of all N(N−1) moves, until none improves.

#include "queens/local_search.hpp"

namespace stepback::queens {

class HillClimbing : public LocalSearch {
 public:
  // The best moves from one board: what they add to the cost, and how many there are.
  struct Outlook {
    int rise = 0;
    int ties = 0;
  };

  HillClimbing(Board givens, std::uint64_t seed, Count sideways, Count restarts, Count step_limit);

  Event step();
  Count step_effort() const { return 60 + 3 * board.size() * board.size(); }

  // What moving the queen of `row` to `column` would add to the cost.
  int rise_of(int row, int column) const {
    return conflicts(row, column) - conflicts(row, board[row]);
  }
  bool is_best(int row, int column) const {
    return column != board[row] && rise_of(row, column) == ahead_.rise;
  }

  const Outlook& ahead() const { return ahead_; }
  const Outlook& behind() const { return behind_; }
  Count level_moves() const { return level_moves_; }
  bool stuck() const {
    return ahead_.rise > 0 || (ahead_.rise == 0 && level_moves_ >= sideways_allowed_);
  }

 private:
  Event climb();
  Event restart();
  void look_around();

  Count sideways_allowed_;
  Count restarts_allowed_;
  Count level_moves_ = 0;  // in a row
  Outlook ahead_;
  Outlook behind_;
};

}  // namespace stepback::queens
