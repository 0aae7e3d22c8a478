#pragma once

#include "app/screen_state.hpp"
#include "app/services.hpp"
#include "counting/parallel_count.hpp"
#include "study/count_spec.hpp"

namespace stepback {

// The `index` of Verb::set_value on this screen.
enum class CountSetting { n, threads, task_queens, stealing };

class CountScreen : public ScreenState {
 public:
  static constexpr int most_workers = 16;
  static constexpr int most_task_queens = 4;
  // Its list is 12 MB, and the next one 80.
  static constexpr int largest_listed = 14;

  enum class Phase { ready, warming_up, timing_one, counting, done };

  struct Finished {
    CountSpec spec;
    double seconds;
    std::optional<double> speed_up;
  };

  CountScreen(const Services& services, Outbox& outbox);

  void open(Fragment& link) override;
  void handle(const Command& command) override;
  void pump(const OutOfTime& out_of_time) override;
  Fragment address() const override { return spec_.fragment(); }
  Activity activity() const override { return {.on_workers = busy(), .too_fast_to_read = busy()}; }
  Sentence narration() const override;
  Json state() const override;

  bool busy() const { return under_way() && !paused(); }
  const CountSpec& spec() const { return spec_; }
  int workers() const { return spec_.threads.value_or(usual_workers_); }
  const counting::Plan& plan() const { return *plan_; }
  Phase phase() const { return phase_; }
  bool under_way() const { return phase_ != Phase::ready && phase_ != Phase::done; }
  bool paused() const { return trial_ ? trial_->paused() : count_->crew().paused(); }
  // It exists before Start too, to show who owns what.
  const counting::ParallelCount& count() const { return *count_; }
  double elapsed() const { return phase_ >= Phase::counting ? count_->crew().elapsed() : 0; }
  // The rate of work, over that of one worker alone.
  std::optional<double> speed_up() const;
  const std::vector<Finished>& history() const { return history_; }

 private:
  void reset(CountSpec spec);
  void make_count();
  void start_trial(Phase phase);
  void advance_phase();
  void export_list();

  Outbox& outbox_;
  std::unique_ptr<Runner> runner_;
  int usual_workers_;
  CountSpec spec_;
  std::shared_ptr<const counting::Plan> plan_;
  Phase phase_ = Phase::ready;
  std::optional<Crew> trial_;
  std::optional<counting::ParallelCount> count_;
  double boards_a_second_alone_ = 0;
  std::vector<Finished> history_;
};

}  // namespace stepback
