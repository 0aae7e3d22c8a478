#pragma once
// Goes to the best of all neighbours, until none improves.

#include "queens/climber.hpp"

namespace stepback::queens {

class HillClimbing : public Climber {
 public:
  // The best moves from one board: what they add to the cost, and how many there are.
  struct Outlook {
    int rise = 0;
    int ties = 0;
  };

  HillClimbing(Board givens, std::uint64_t seed, ClimbingRules rules);

  Event step();
  Count step_effort() const { return 60 + 3 * board.size() * board.size(); }

  const Outlook& ahead() const { return ahead_; }
  const Outlook& behind() const { return behind_; }
  bool stuck() const { return !allows(ahead_.rise); }

 private:
  Neighbour draw_best();
  void look_around();

  Outlook ahead_;
  Outlook behind_;
};

}  // namespace stepback::queens
