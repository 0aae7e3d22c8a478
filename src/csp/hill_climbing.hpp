// Makes the best of all changes to one variable, until none improves.
#pragma once

#include "csp/local_search.hpp"

namespace stepback::csp {

class HillClimbing : public LocalSearch {
 public:
  // The best moves from one board: what they add to the cost, and how many there are.
  struct Outlook {
    int rise = 1;
    int ties = 0;  // 0 only if nothing can move
  };

  HillClimbing(std::shared_ptr<const Start> start, std::uint64_t seed, Count sideways,
               Count restarts, Count step_limit);

  Event step();
  Count step_effort() const { return 100 + 3 * table_.size() + 4 * network().usual_work(); }
  std::size_t heap_bytes() const { return LocalSearch::heap_bytes() + bytes_of(table_); }

  // What giving `variable` an allowed value would add to the cost.
  int rise_of(int variable, int value) const {
    if (board[variable] == none) return 0;
    return table_[variable * width_ + value] - table_[variable * width_ + board[variable]];
  }

  const Outlook& ahead() const { return ahead_; }
  const Outlook& behind() const { return behind_; }
  Count level_moves() const { return level_moves_; }
  bool stuck() const {
    return ahead_.rise > 0 || (ahead_.rise == 0 && level_moves_ >= sideways_allowed_);
  }

 private:
  void open();
  Event climb();
  Event restart();
  void tally(int constraint, int spared, int change);
  Mask moves_of(int variable) const { return allowed(variable) & ~bit(board[variable]); }
  Assignment draw_best();
  void look_around();

  Count sideways_allowed_;
  Count restarts_allowed_;
  Count level_moves_ = 0;  // in a row
  Outlook ahead_;
  Outlook behind_;
  // The conflicts of every value, in a row of `width_` for each variable.
  int width_ = 0;
  std::vector<int> table_;
};

}  // namespace stepback::csp
