#pragma once
// Check my code: grades a pasted trace a slice at a time, and plays it up to its first mistake.

#include <deque>
#include "app/screen_state.hpp"
#include "messages/outbox.hpp"
#include "study/grader.hpp"

namespace stepback {

class GradeScreen : public ScreenState {
 public:
  static constexpr int largest_n = 1000;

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
  void take_text(const std::string& bytes) override;
  Activity activity() const override;
  Fragment address() const override { return spec_.fragment(); }
  std::string_view what_link_opens() const override {
    return "It opens these settings, and holds nothing of your output.";
  }
  Sentence narration() const override;
  Json state() const override;

  const GradeSpec& spec() const { return spec_; }
  const std::optional<Grade>& grade() const { return grade_; }
  bool playing() const { return playing_; }

  // The replay covers the steps before the mistake.
  std::size_t length() const { return steps_.size(); }
  std::size_t at() const { return undo_.size(); }
  const TraceStep* last_step() const { return at() > 0 ? &steps_[at() - 1] : nullptr; }
  // By variable, as the grade's convention numbers them.
  const Board& board() const { return board_; }
  const Mistake* mistake_shown() const {
    return grade_ && grade_->mistake && at() == length() ? &*grade_->mistake : nullptr;
  }

 private:
  struct Incoming {
    std::size_t offset = 0;
    std::deque<TraceStep> steps;
    std::optional<Grader> grader;
  };

  static GradeSpec spec_of(Fragment link);
  void check(const GradeSpec& spec, KeptText trace);
  void set_field(std::string_view field);
  void ask(const Command& command);
  void read_more(const OutOfTime& out_of_time);
  void approach_target(const OutOfTime& out_of_time);

  Outbox& outbox_;
  GradeSpec spec_;
  // The settings that each other problem last had.
  std::map<const Problem*, GradeSpec> parked_;
  // It stays even if it is refused, since other settings may suit it.
  KeptText trace_;
  Count lines_ = 0;
  std::string refusal_;
  // The screen has been shown since the app started.
  bool seen_ = false;
  // Where the replay stops once the trace is read; empty to play it from the start.
  std::optional<double> step_to_restore_;
  std::unique_ptr<Incoming> incoming_;
  std::optional<Grade> grade_;
  std::deque<TraceStep> steps_;
  std::deque<int> undo_;  // the value that each step so far replaced
  Board board_;
  std::size_t target_ = 0;
  double steps_owed_ = 0;
  bool playing_ = false;
};

}  // namespace stepback
