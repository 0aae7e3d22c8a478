// A run that can be moved to any step. Going back is restoring a checkpoint and replaying.
//
//   timeline.aim(goal);
//   while (!timeline.pursue(goal)) { /* stop here whenever the frame's time is spent */ }
#pragma once

#include "timeline/machine.hpp"
#include "timeline/series.hpp"

namespace stepback {

class Timeline {
 public:
  static constexpr std::size_t most_solutions = 1000;

  Timeline(std::unique_ptr<Machine> start, std::vector<Change> changes, std::size_t byte_budget);
  // A copy goes its own way from then on. It is quick, since the two share their checkpoints.
  Timeline(const Timeline& other);
  Timeline(Timeline&&) = default;
  Timeline& operator=(Timeline&&) = default;

  const Machine& now() const { return *current_; }
  Count step() const { return current_->steps_taken(); }
  // The last step computed so far, and whether the run ends there.
  Count horizon() const { return series_.last_step(); }
  bool end_known() const { return end_known_; }
  // The counters at the horizon.
  const Counters& furthest() const { return furthest_; }

  const Series& series() const { return series_; }
  const std::vector<Change>& changes() const { return changes_; }
  // The first solutions up to the horizon, in the order found.
  const std::vector<Board>& solutions() const { return solutions_; }
  std::size_t bytes() const;

  // Nothing else may be pursued until a large start has been placed, a slice at a time.
  bool started() const { return current_->started(); }
  void place_more();

  // Moves to the best known starting point for a goal.
  void aim(Goal goal);
  // Runs one batch of at most `steps` steps. True once the goal or the end is reached.
  bool pursue(Goal goal, Count steps = unlimited);
  // Computes a little beyond the current step, so that a short run's whole timeline is known.
  void look_ahead(int batches);
  // Turns a dial at the current step, which drops the future.
  void turn(Dial dial, double value);

 private:
  void run_batch(Machine& machine, Goal goal, Count steps);
  void record(const Machine& machine, LevelRange levels);
  void note_progress(const Machine& machine);
  void thin_checkpoints();
  std::unique_ptr<Machine> restore(const Machine& checkpoint) const;

  std::unique_ptr<Machine> current_;
  std::vector<Change> changes_;
  Series series_;
  // Checkpoint i is at step i × spacing_.
  std::vector<std::shared_ptr<const Machine>> checkpoints_;
  Count spacing_;
  std::size_t byte_budget_;
  std::size_t checkpoint_bytes_ = 0;
  std::vector<Board> solutions_;
  Counters furthest_;
  bool end_known_ = false;
};

}  // namespace stepback
