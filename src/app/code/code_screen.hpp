// Run code: a student's own Python, watched or checked. The platform does each job, and sends back
// its news.
#pragma once

#include "app/code/code_desk.hpp"
#include "app/code/code_run.hpp"
#include "app/code/recording.hpp"
#include "app/services.hpp"
#include "app/workbench/player.hpp"

namespace stepback {

class CodeScreen final : public ScreenState {
 public:
  // A line to point out in the editor.
  struct Mark {
    SourcePlace at;
    bool wrong = false;
  };

  CodeScreen(Router& router, const Services& services, Outbox& outbox);

  void open(Fragment& link) override;
  Fragment address() const override { return desk_.address(); }
  std::string_view what_link_opens() const override {
    return "It opens this screen, and holds nothing of your code.";
  }
  Snapshot snapshot() const override { return desk_.snapshot(); }
  void restore(const Snapshot& snapshot) override;
  void show() override { in_view_ = true; }
  void hide() override;
  void handle(const Command& command) override;
  bool handle_anywhere(const Command& command) override;
  Fit fit_of(std::string_view bytes, bool shown) const override;
  void take_text(const std::string& bytes) override;
  bool claims(std::span<const NamedFile> files, bool shown) const override;
  void take_files(std::span<const NamedFile> files) override;
  void tick(double seconds, const OutOfTime& out_of_time) override;
  Activity activity() const override;
  Sentence narration() const override;
  Json state() const override;
  std::vector<press::Show> figures() const override;
  std::string_view figure_lack() const override;
  press::Figure figure(press::Show show) const override;
  const Player* played() const override;
  std::shared_ptr<Illustrator> illustrator(press::Show show) const override;

  PythonHome home() const { return home_; }
  const CodeDesk& desk() const { return desk_; }
  // Null before the first.
  const CodeRun* run() const { return run_ ? &*run_ : nullptr; }
  bool running() const { return run_ && run_->running(); }
  // The code has changed since, so the run's lines may be others by now.
  bool run_is_stale() const { return run_ && run_->job.files != desk_.files(); }
  // The one that is shown; null if there is none.
  const CodeResult* result() const;
  // Null if there is nothing for the board. The player is loaded only while there is.
  const Recording* recording() const { return recording_.get(); }
  const Player& player() const { return player_; }
  // There must be a recording.
  TraceMoment moment() const;
  // The steps are over, and what the result has to say is on the board.
  bool shows_outcome() const;

  Sentence headline() const;
  // Under the board.
  Sentence step_words() const;
  // In the code as it was run.
  Mark mark() const;
  // None, unless it is in the file that is shown and that is unchanged.
  Mark mark_in_editor() const;
  // These only rise, so that a view can tell when to move.
  int runs_started() const { return runs_started_; }
  int lines_sought() const { return lines_sought_; }

 private:
  void start(CodeJob job);
  void launch();
  void stop();
  void forget_run();
  void forget_run_of_other_program();
  void hear(CodeNews news);
  void play(const std::optional<Exhibit>& exhibit, bool from_start);
  void choose(std::size_t index);
  void ask_for_input();

  Router& router_;
  Outbox& outbox_;
  PythonHome home_;
  CodeDesk desk_;
  std::optional<CodeRun> run_;
  // The code that may run on this machine.
  SourceFiles allowed_;
  std::optional<std::size_t> chosen_;
  std::shared_ptr<const Recording> recording_;
  Player player_;
  bool speed_is_chosen_ = false;
  bool in_view_ = false;
  int runs_started_ = 0;
  int lines_sought_ = 0;
  // The editor turns to a mark's file once, so that another can still be looked at.
  SourcePlace followed_;
};

}  // namespace stepback
