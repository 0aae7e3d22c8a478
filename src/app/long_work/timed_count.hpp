// One count on the Count screen, with the trials that come before it. First every worker starts and
// gets up to speed; then one is timed alone, as the yardstick for the speed-up.
#pragma once

#include "counting/parallel_count.hpp"
#include "study/count_spec.hpp"

namespace stepback {

class TimedCount {
 public:
  enum class Phase { ready, warming_up, timing_one, counting, done };

  // `settings` is `spec` with nothing left to a default. `plan` is used if it is the right one.
  TimedCount(Runner& runner, std::string name, const CountSpec& spec, const CountSpec& settings,
             std::shared_ptr<const counting::Plan> plan);

  void start();
  // Throws std::runtime_error if the workers keep failing. It can still go on after that.
  void pump(const OutOfTime& out_of_time);
  void set_paused(bool paused);
  // Lets another have the runner, and stops the clock, until it is next pumped.
  void set_aside() { crew_at_work().set_paused(true); }

  const std::string& name() const { return name_; }
  const CountSpec& spec() const { return spec_; }
  const CountSpec& settings() const { return settings_; }
  int workers() const { return *settings_.threads; }
  const std::shared_ptr<const counting::Plan>& plan() const { return plan_; }

  Phase phase() const { return phase_; }
  bool started() const { return phase_ != Phase::ready; }
  bool under_way() const { return started() && phase_ != Phase::done; }
  bool paused() const { return paused_ && under_way(); }

  // These leave the trials out.
  const Crew& crew() const { return count_.crew(); }
  counting::ParallelCount::Progress progress() const { return count_.progress(); }
  const std::string& kernel() const { return count_.kernel(); }
  double seconds() const { return phase_ >= Phase::counting ? crew().elapsed() : 0; }
  // The rate of work, over that of one worker alone.
  std::optional<double> speed_up() const;

 private:
  Crew& crew_at_work() { return trial_ ? *trial_ : count_.crew(); }
  void start_trial(Phase phase);
  void note_trial(const Reply& reply);
  void advance_phase();

  Runner& runner_;
  std::string name_;
  CountSpec spec_;
  CountSpec settings_;
  std::shared_ptr<const counting::Plan> plan_;
  counting::ParallelCount count_;
  std::optional<Crew> trial_;
  Phase phase_ = Phase::ready;
  // By its user. Its crew also pauses while it is set aside.
  bool paused_ = false;
  double boards_a_second_alone_ = 0;
};

}  // namespace stepback
