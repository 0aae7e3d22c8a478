// Any solver behind one interface, with one virtual call a batch rather than one a step.
#pragma once

#include <memory>
#include <span>
#include <string>

#include "core/solver.hpp"

namespace stepback {

class SearchTree;
struct DepthFirst;

// The first step at which a counter reaches a value.
struct Goal {
  Counter counter = &Counters::steps;
  Count value = unlimited;

  static Goal step(Count number) { return {&Counters::steps, number}; }
  bool met_by(const Counters& counters) const { return counters.*counter >= value; }
};

// A dial turned after `step` steps.
struct Change {
  Count step;
  Dial dial;
  double value;

  bool operator==(const Change&) const = default;
};

struct LevelRange {
  Count low = unlimited;
  Count high = 0;
};

class Machine {
 public:
  virtual ~Machine() = default;

  virtual std::unique_ptr<Machine> clone() const = 0;
  virtual const SolverState& state() const = 0;
  virtual Count current_level() const = 0;
  virtual double current_temperature() const = 0;
  virtual Readings current_readings() const { return {}; }
  virtual std::size_t bytes() const = 0;
  virtual std::string hash() const = 0;
  // How many steps take about a tenth of a millisecond.
  virtual Count batch_size() const = 0;
  // A solver whose steps differ widely in cost counts its work, in rough nanoseconds, and a batch
  // ends once it has done `most_work`. For any other this stays 0.
  virtual Count work_done() const { return 0; }
  static constexpr Count most_work = 500'000;

  // Below 1 while a large start is being placed. advance() then does a slice of that instead.
  virtual double share_started() const = 0;
  bool started() const { return share_started() == 1; }

  // Starts keeping the search tree, if this solver has one. Call it at step 0.
  virtual void keep_tree() = 0;
  virtual const SearchTree* tree() const = 0;
  // The stack of a systematic search; null for any other solver.
  virtual const DepthFirst* depth_first() const = 0;

  // Takes up to `steps` steps. It stops early at the goal, the end, a solution or a change, and may
  // take none while it prepares a long step. `changes` is the whole log, in order of step.
  LevelRange advance(Count steps, Goal goal = {}, std::span<const Change> changes = {});
  // Turns the dials that the log turns at the current step.
  void apply(std::span<const Change> changes);

  const Counters& counts() const { return state().counters; }
  Count steps_taken() const { return counts().steps; }
  bool ended() const { return state().status != Status::running; }

  // The solver or one of its bases; null if it is another kind.
  template <class Solver>
  const Solver* as() const {
    return dynamic_cast<const Solver*>(this);
  }

 protected:
  virtual LevelRange run_until(Count last_step, Goal goal) = 0;
  virtual void turn_dial(Dial dial, double value) = 0;
};

}  // namespace stepback
