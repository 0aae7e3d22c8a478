#pragma once
// Draws neighbours at random, and takes the first that will do. None is drawn twice from one board,
// which is how it knows when it is stuck.

#include "queens/climber.hpp"

namespace stepback::queens {

class FirstChoice : public Climber {
 public:
  FirstChoice(Board givens, std::uint64_t seed, ClimbingRules rules);

  Event step();
  static Count step_effort() { return 60; }
  Count work() const { return work_; }
  std::size_t heap_bytes() const { return Climber::heap_bytes() + bytes_of(refused_); }

  // What the last neighbour drawn would add to the cost, and which draw from its board it was.
  int last_rise() const { return last_rise_; }
  Count last_draw() const { return last_draw_; }
  bool has_refused(Neighbour to) const {
    return has(refused_[index_of(to) / 64], index_of(to) % 64);
  }
  bool stuck() const { return refusals_ == neighbour_count(); }
  // Of those refused from this board.
  int least_rise() const { return least_rise_; }

 private:
  int index_of(Neighbour to) const;
  Event try_neighbour();
  void forget_refusals();

  std::vector<Mask> refused_;
  Count refusals_ = 0;
  int least_rise_ = 0;
  int last_rise_ = 0;
  Count last_draw_ = 0;
  Count work_ = 0;
};

}  // namespace stepback::queens
