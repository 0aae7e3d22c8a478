#pragma once
// The Experiments screen. A change of setting sets the experiment aside, and runs another.

#include "app/long_work/shelf.hpp"
#include "app/screen_state.hpp"
#include "app/services.hpp"
#include "app/workbench/link_texts.hpp"
#include "messages/outbox.hpp"
#include "study/experiment_chart.hpp"

namespace stepback {

// What work may be measured by. The first stands for the usual one, which it is on a model.
inline constexpr std::array<const char*, 5> charted_measures{"checks", "placements", "backtracks",
                                                             "steps", "evaluations"};

class ExperimentScreen : public ScreenState {
 public:
  // More would not fit a picture, or a frame.
  static constexpr std::size_t most_settings = 200;
  static constexpr Count most_runs_a_setting = 10'000;
  static constexpr Count most_runs = 200'000;

  ExperimentScreen(const Services& services, Outbox& outbox);

  void open(Fragment& link) override;
  Snapshot snapshot() const override;
  void restore(const Snapshot& snapshot) override;
  void show() override;
  void handle(const Command& command) override;
  void pump(const OutOfTime& out_of_time) override;
  Fragment address() const override;
  Activity activity() const override { return {.on_workers = busy(), .too_fast_to_read = busy()}; }
  Sentence narration() const override;
  Json state() const override;
  std::vector<press::Show> figures() const override;
  std::string_view figure_lack() const override;
  press::Figure figure(press::Show show) const override;

  bool busy() const { return experiment_ && experiment_->busy(); }
  // There is one from the first time that the screen is shown.
  const Experiment& experiment() const { return *experiment_; }
  bool under_way() const {
    return experiment_ && !experiment_->finished() && !experiment_->cancelled();
  }
  ExperimentView view() const { return view_; }
  // Those that suit this experiment, the usual one first; and the one in force.
  std::vector<const char*> measures_offered() const;
  const Measure& measure() const;
  // The index of the setting whose run lengths are shown.
  int charted_setting() const;
  ExperimentChart chart() const { return {*experiment_, view_, measure(), charted_setting()}; }

 private:
  void open_fields(Fragment& link);
  void switch_to(const ExperimentSpec& spec);
  void change(const ExperimentSpec& spec);
  void set_field(std::string_view field);
  void change_instance(Fragment& fields);
  void begin_series();
  void toggle_play();
  void set_list(Key key, std::string_view text);
  void ask_for_list(Key key);
  void toggle_algorithm(std::string_view name);
  void export_csv(bool each_run);
  void export_picture();

  Outbox& outbox_;
  std::unique_ptr<Runner> runner_;
  int workers_;
  std::unique_ptr<Experiment> experiment_;
  Shelf<Experiment> shelf_;
  mutable LinkTexts link_texts_;
  // Edits stay in one series of handiwork, and a link begins another.
  std::string series_;
  std::uint32_t sitting_;
  int links_opened_ = 0;
  ExperimentView view_ = ExperimentView::heat;
  const Measure* measure_ = find_measure(charted_measures[0]);
  std::optional<int> charted_;
};

}  // namespace stepback
