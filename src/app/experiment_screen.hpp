#pragma once
// The Experiments screen. Any change of setting runs the experiment again.

#include "app/screen_state.hpp"
#include "app/services.hpp"
#include "messages/outbox.hpp"
#include "study/experiment.hpp"

namespace stepback {

enum class ExperimentView { heat, work, lengths, table };
inline constexpr std::array<std::string_view, 4> experiment_view_names{"heat", "work", "lengths",
                                                                       "table"};

class ExperimentScreen : public ScreenState {
 public:
  // More would not fit a picture, or a frame.
  static constexpr std::size_t most_settings = 200;
  static constexpr Count most_runs_a_setting = 10'000;
  static constexpr Count most_runs = 200'000;

  ExperimentScreen(const Services& services, Outbox& outbox);
  ~ExperimentScreen() override;

  void open(Fragment& link) override;
  void show() override;
  void handle(const Command& command) override;
  void pump(const OutOfTime& out_of_time) override;
  Fragment address() const override;
  Activity activity() const override { return {.on_workers = busy(), .too_fast_to_read = busy()}; }
  Sentence narration() const override;
  Json state() const override;

  bool busy() const { return under_way() && !experiment_->paused(); }
  // There is one from the first time that the screen is shown.
  const Experiment& experiment() const { return *experiment_; }
  bool under_way() const { return experiment_ && !experiment_->finished(); }
  ExperimentView view() const { return view_; }

 private:
  void start(const ExperimentSpec& spec);
  void set_list(Key key, std::string_view text);
  void ask_for_list(Key key);
  void toggle_algorithm(std::string_view name);
  void export_csv(bool each_run);

  Outbox& outbox_;
  std::unique_ptr<Runner> runner_;
  int workers_;
  // Shared with a file that is being prepared from it.
  std::shared_ptr<Experiment> experiment_;
  ExperimentView view_ = ExperimentView::heat;
};

}  // namespace stepback
