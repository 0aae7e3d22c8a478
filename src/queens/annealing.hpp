#pragma once

#include "core/schedule.hpp"
#include "queens/local_search.hpp"

namespace stepback::queens {

using stepback::Schedule;

// Proposes a random move, and accepts a worse one with a chance that falls as it cools.
class Annealing : public LocalSearch {
 public:
  // How the last proposal was judged. A fall in cost needs no draw.
  struct Verdict {
    int rise = 0;
    double temperature = 0;
    double chance = 1;
    double draw = 0;
  };

  Annealing(Board start, std::uint64_t seed, Schedule schedule, Count step_limit);

  Event step();
  void turn(Dial dial, double value);
  static Count step_effort() { return 60; }
  void hash_extras(Hasher& hasher) const;

  double temperature() const { return schedule_.temperature; }
  const Schedule& schedule() const { return schedule_; }
  const Verdict& verdict() const { return verdict_; }

 private:
  void update_status();

  Schedule schedule_;
  Verdict verdict_;
};

}  // namespace stepback::queens
