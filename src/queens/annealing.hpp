#pragma once

#include "core/acceptance.hpp"
#include "core/schedule.hpp"
#include "queens/local_search.hpp"

namespace stepback::queens {

using stepback::Schedule;

// Proposes a random move, and accepts a worse one with a chance that falls as it cools.
class Annealing : public LocalSearch {
 public:
  using Verdict = Acceptance;

  Annealing(Board start, std::uint64_t seed, Schedule schedule, Count step_limit,
            Neighbours neighbours = Neighbours::move);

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
