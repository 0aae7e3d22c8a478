// The settings of a player's runs, and what a change of algorithm or parameter does to them.
#pragma once

#include "app/workbench/player.hpp"
#include "messages/outbox.hpp"
#include "study/estimate.hpp"

namespace stepback {

class Tuner {
 public:
  Tuner(Player& player, Outbox& outbox) : player_(player), outbox_(outbox) {}

  // After a link has replaced the runs.
  void reset();

  // These throw InputError, and then the runs are as they were.
  // False for a command that is not a slider's, or the choice of a run.
  bool handle(const Command& command);
  void restart();
  // With these, the runs take their instance and size from `subject`. What is the same as now
  // changes nothing.
  void set_instance(const RunSpec& subject);
  void set_algorithm(std::string_view name, const RunSpec& subject);
  // The runs keep all their settings and changes.
  void go_on_with(const RunSpec& subject, Count step);
  void set_value(Key key, double value, bool dragging);
  void toggle_compare();
  void drop_pending_turn() { pending_.reset(); }
  void tick(double seconds);
  void work_on_estimate(const OutOfTime& out_of_time);
  bool busy() const;

  // The run that the settings belong to.
  std::size_t selected() const { return selected_; }
  const RunSpec& spec() const { return player_.runs()[selected_].spec; }
  // What a control shows: the value in force at this step.
  double shown(Key key) const;
  bool applies(Key key) const;
  // The selected run, with those values from step 0.
  RunSpec as_shown() const;
  // That every run takes.
  int largest_n() const;
  // For the selected run, with all its changes; null for an algorithm that does not cool.
  const Estimate* estimate() const;

 private:
  // A drag keeps the meaning that it began with, even if the run starts or ends under it.
  enum class Drag { idle, turns_dial, reruns };
  // Each value of a drag is applied to this, so that dragging back undoes it.
  struct Origin {
    std::vector<RunSpec> specs;
    std::vector<RunSpec> as_shown;
    Count step = 0;
    Count restarts = 0;
    bool playing = false;
    bool ended = false;
  };

  struct PendingTurn {
    Dial dial;
    double value;
  };

  bool needs_estimate() const { return spec().traits().cools && estimate() == nullptr; }
  Origin origin() const;
  void rerun(std::vector<RunSpec> specs, Count step = 0);
  void switch_algorithm(RunSpec& spec, const Algorithm& algorithm);
  void rerun_with(Key key, double value);
  void rerun_on(std::vector<RunSpec> specs, const RunSpec& subject);
  void turn(Dial dial, double value);
  void end_drag();
  void play_on();
  void flush_turn();

  Player& player_;
  Outbox& outbox_;
  std::size_t selected_ = 0;
  std::optional<Estimate> estimate_;
  Drag drag_ = Drag::idle;
  Origin before_drag_;
  bool play_after_drag_ = false;
  std::optional<PendingTurn> pending_;
  double seconds_since_turn_ = 1;
  std::map<const Algorithm*, decltype(RunSpec::values)> set_aside_;
};

}  // namespace stepback
