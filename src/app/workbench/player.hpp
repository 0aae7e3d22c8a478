// Playback of one run, or of two on one timeline. No call takes longer than a slice: a far goal is
// only noted, and tick() works towards it.
#pragma once

#include "core/deadline.hpp"
#include "messages/command.hpp"
#include "runs/findings.hpp"
#include "runs/run_spec.hpp"
#include "timeline/timeline.hpp"

namespace stepback {

class Player {
 public:
  struct Run {
    RunSpec spec;
    Timeline timeline;
    // The furthest that it has been played or sought. The timeline's look-ahead does not count.
    Count most_found = 0;
    Status ending = Status::running;
    // Only for steps that were taken elsewhere, which the spec's algorithm cannot speak for.
    std::function<Sentence(const Machine&)> narrator;

    const Machine& machine() const { return timeline.now(); }
    // Those found up to the current step.
    std::span<const Board> solutions() const;
    Findings findings() const;
  };

  // As many steps as each frame has time for.
  static constexpr double top_speed = 1e12;
  static constexpr std::array speeds{1.0,   2.0, 4.0, 8.0, 15.0, 30.0,     60.0,
                                     200.0, 1e3, 1e4, 1e5, 1e6,  top_speed};
  static constexpr int largest_n = 1'000'000;

  // Starts afresh, paused at step 0. Throws InputError, and then nothing has changed.
  void load(std::vector<RunSpec> specs);
  // The same, for steps that were taken elsewhere.
  void load(RunSpec spec, std::unique_ptr<Machine> start, decltype(Run::narrator) narrator);

  // The runs carry on with this instance, if it gives the same runs as their own.
  void rearrange(const std::shared_ptr<const Instance>& instance);

  const std::vector<Run>& runs() const { return runs_; }
  const Run& first() const { return runs_[0]; }
  std::vector<RunSpec> specs() const;
  bool comparing() const { return runs_.size() > 1; }

  // A run that has ended waits at its end for the other.
  Count step() const;
  Count horizon() const;
  bool end_known() const;
  bool at_end() const;
  bool playing() const { return playing_; }
  bool seeking() const { return goal_.has_value() || starting(); }
  // A large start is still being placed.
  bool starting() const {
    return !runs_.front().timeline.started() || !runs_.back().timeline.started();
  }
  // The step being sought, if it is known.
  std::optional<Count> destination() const;
  double speed() const { return speed_; }
  bool moves_only() const { return moves_only_; }
  // Its speed and its buttons are in moves, not steps.
  bool counts_moves() const;
  // It computes a little beyond what is shown, so that a short run's length is known.
  void set_looks_ahead(bool looks) { looks_ahead_ = looks; }

  // The transport's commands. It ignores any other.
  void handle(const Command& command);
  void play();
  // Also cancels a seek.
  void pause();
  // After load(), for runs that were taken this far before. The gallery has those known by then.
  void recall(Count solutions, Status ending);
  void set_speed(double steps_a_second);

  void seek(Goal goal);
  void step_forward();
  void step_back();
  // To the next or the previous step at which the first run's counter rose.
  void jump(Counter counter, bool forward);
  bool can_jump(Counter counter, bool forward) const;

  void turn(std::size_t run, Dial dial, double value);
  void tick(double seconds, const OutOfTime& out_of_time);

 private:
  void start_afresh(std::vector<Run> runs);
  bool pursue(Goal goal, const OutOfTime& out_of_time);
  Count previous_rise(Counter counter) const;
  void settle();

  std::vector<Run> runs_;
  std::optional<Goal> goal_;
  bool playing_ = false;
  bool moves_only_ = false;
  double speed_ = 4;
  double steps_owed_ = 0;
  bool looks_ahead_ = true;
  bool needs_look_ahead_ = false;
};

}  // namespace stepback
