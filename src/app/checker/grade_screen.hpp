// Check output: grades a pasted trace, and plays it up to its first mistake.
#pragma once

#include "app/checker/marking.hpp"
#include "app/screen_state.hpp"
#include "messages/outbox.hpp"
#include "runs/traces/trace_moment.hpp"
#include "study/checker/trace_replay.hpp"

namespace stepback {

class GradeScreen : public ScreenState {
 public:
  static constexpr int largest_n = 1000;
  static constexpr std::size_t most_files = 500;

  explicit GradeScreen(Outbox& outbox) : ScreenState("grade"), outbox_(outbox) {}

  void open(Fragment& link) override;
  Snapshot snapshot() const override;
  void restore(const Snapshot& snapshot) override;
  void show() override { seen_ = true; }
  void hide() override { playing_ = false; }
  void handle(const Command& command) override;
  void tick(double seconds, const OutOfTime& out_of_time) override;
  Fit fit_of(std::string_view /*bytes*/, bool shown) const override {
    return shown ? Fit::certain : Fit::not_mine;
  }
  bool takes_several_files() const override { return true; }
  void take_text(const std::string& bytes) override;
  Activity activity() const override;
  Fragment address() const override { return spec_.fragment(); }
  std::string_view what_link_opens() const override {
    return "It opens these settings, and holds nothing of your output.";
  }
  Sentence narration() const override;
  Json state() const override;
  std::vector<press::Show> figures() const override;
  std::string_view figure_lack() const override;
  bool prepare_figure(press::Show show, const OutOfTime& out_of_time) override;
  press::Figure figure(press::Show show) const override;

  const GradeSpec& spec() const { return spec_; }
  const Marking& marking() const { return marking_; }
  // Which of the outputs is shown. Its grade and replay are null until all have been read.
  std::size_t chosen() const { return chosen_; }
  const Grade* grade() const { return replay_ ? &replay_->grade() : nullptr; }
  const TraceReplay* replay() const { return replay_.get(); }
  bool playing() const { return playing_; }

  std::size_t length() const { return replay_ ? replay_->length() : 0; }
  std::size_t at() const { return replay_ ? replay_->at() : 0; }
  const Mistake* mistake_shown() const {
    return replay_ && grade()->mistake && at() == length() ? &*grade()->mistake : nullptr;
  }
  // There must be a replay.
  TraceMoment moment() const;

 private:
  static GradeSpec spec_of(Fragment link);
  void check(const GradeSpec& spec, KeptText trace);
  void set_field(std::string_view field);
  void ask(const Command& command);
  void change(const Fragment& fields);
  void conclude();
  void choose(std::size_t output);
  void go_to(double step);

  Outbox& outbox_;
  GradeSpec spec_;
  // The settings that each other problem last had.
  std::map<const Problem*, GradeSpec> parked_;
  // Its text stays even if it is refused, since other settings may suit it.
  Marking marking_;
  std::string title_;
  bool text_lost_ = false;
  // The screen has been shown since the app started.
  bool seen_ = false;
  // Where the replay stops once the trace is read; empty to play it from the start.
  std::optional<double> step_to_restore_;
  std::size_t chosen_ = 0;
  std::unique_ptr<TraceReplay> replay_;
  std::size_t target_ = 0;
  double steps_owed_ = 0;
  bool playing_ = false;
};

}  // namespace stepback
