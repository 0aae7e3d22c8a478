#pragma once
// What both kinds of hill climbing share: an allowance of sideways moves, and of restarts.

#include "queens/local_search.hpp"

namespace stepback::queens {

struct ClimbingRules {
  Neighbours neighbours;
  Count sideways;
  Count restarts;
  Count step_limit;
};

class Climber : public LocalSearch {
 public:
  Count level_moves() const { return level_moves_; }
  bool allows(int rise) const { return rise < 0 || (rise == 0 && level_moves_ < rules_.sideways); }

 protected:
  Climber(Board givens, std::uint64_t seed, ClimbingRules rules);

  Event climb(Neighbour to, int rise);
  Event restart();
  void give_up_if_spent(bool stuck);

 private:
  ClimbingRules rules_;
  Count level_moves_ = 0;  // in a row
};

}  // namespace stepback::queens
