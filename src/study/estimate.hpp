#pragma once
// The share of runs that one annealing setting solves, measured a slice at a time.

#include "core/deadline.hpp"
#include "runs/run_spec.hpp"

namespace stepback {

// Before its temperature reaches its threshold, with every change to its dials.
Count steps_allowed(const RunSpec& spec);

class Estimate {
 public:
  // It tries seeds from 1, as an experiment does, and turns the dials where the setting does.
  explicit Estimate(RunSpec setting);

  void work(const OutOfTime& out_of_time);
  bool working() const;

  bool is_for(RunSpec setting) const;
  Count runs() const { return runs_; }
  Count solved() const { return solved_; }

 private:
  RunSpec setting_;
  std::unique_ptr<Machine> machine_;
  Count runs_ = 0;
  Count solved_ = 0;
  Count steps_ = 0;
};

}  // namespace stepback
