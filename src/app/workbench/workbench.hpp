// The screen of any problem: its runs and their settings, the editor and the quiz. What is
// particular to the problem is its Desk.
#pragma once

#include "app/screen_state.hpp"
#include "app/workbench/link_texts.hpp"
#include "app/workbench/quizmaster.hpp"
#include "app/workbench/tuner.hpp"
#include "press/retracing.hpp"
#include "press/run_figures.hpp"
#include "runs/desk.hpp"
#include "runs/link.hpp"

namespace stepback {

class Workbench final : public ScreenState, private Bench {
 public:
  Workbench(const Problem& problem, Router& router, Outbox& outbox, std::uint32_t sitting);

  void open(Fragment& link) override;
  // The editor's draft, or the run at the step being sought.
  Fragment address() const override;
  std::string_view what_link_opens() const override;
  Snapshot snapshot() const override;
  void restore(const Snapshot& snapshot) override;
  void hide() override;
  void conceal_ending(bool concealed) override { player_.set_looks_ahead(!concealed); }
  void handle(const Command& command) override;
  bool handle_anywhere(const Command& command) override { return desk_->handle_anywhere(command); }
  Fit fit_of(std::string_view bytes, bool shown) const override {
    return desk_->fit_of(bytes, shown);
  }
  void take_text(const std::string& bytes) override { desk_->take_text(bytes); }
  bool claims(std::span<const NamedFile> files, bool shown) const override {
    return desk_->claims(files, shown);
  }
  void take_files(std::span<const NamedFile> files) override { desk_->take_files(files); }

  void tick(double seconds, const OutOfTime& out_of_time) override;
  void work_unseen(const OutOfTime& out_of_time) override { desk_->work_unseen(out_of_time); }

  Activity activity() const override;
  Sentence narration() const override;
  Json state() const override;
  std::vector<press::Show> figures() const override;
  bool prepare_figure(press::Show show, const OutOfTime& out_of_time) override;
  press::Figure figure(press::Show show) const override;
  const Player* played() const override { return draft_ ? nullptr : &player_; }
  std::shared_ptr<Illustrator> illustrator(press::Show show) const override;

  const Problem& problem() const { return problem_; }
  // What it shows before any link is opened.
  Fragment opening_link() const;
  const Desk& desk() const { return *desk_; }
  const Player& player() const { return player_; }
  // What the editor holds, while it is open. It may be illegal.
  const std::optional<RunSpec>& draft() const { return draft_; }
  const std::optional<Quiz>& quiz() const { return quizmaster_.quiz(); }
  const RunSpec& subject() const override { return draft_ ? *draft_ : spec(); }
  int selected_variable() const override { return selected_variable_; }

  bool comparing() const { return player_.comparing(); }
  std::size_t selected() const { return tuner_.selected(); }
  const Player::Run& selected_run() const { return player_.runs()[selected()]; }
  const RunSpec& spec() const { return tuner_.spec(); }
  double shown(Key key) const {
    return draft_ && key == Key::n ? subject().n() : tuner_.shown(key);
  }
  bool applies(Key key) const { return tuner_.applies(key); }
  int largest_n() const { return draft_ ? desk_->largest_edited_n() : tuner_.largest_n(); }
  const Estimate* estimate() const { return tuner_.estimate(); }

 private:
  bool editing() const override { return draft_.has_value(); }
  RunSpec as_shown() const override { return tuner_.as_shown(); }
  const Machine& selected_machine() const override { return selected_run().machine(); }
  Findings findings() const override { return selected_run().findings(); }
  bool steerable() const override { return !quiz() && !player_.seeking(); }
  Count fresh_seed(Count previous) const override;
  void come_into_view() override { router_.show(*this); }
  void halt() override;
  void select_variable(int variable) override;
  void open_editor(RunSpec draft) override;
  void revise(RunSpec draft) override;
  void start_from(const RunSpec& draft) override;
  void go_on_with(const RunSpec& changed, Count step) override { tuner_.go_on_with(changed, step); }
  void rearrange(const RunSpec& changed) override;

  press::RunScene scene() const;
  RunLink take_link(Fragment& link) const;
  // With another algorithm, if one is named.
  void use_draft(std::optional<std::string_view> algorithm = {});
  bool handle_editor(const Command& command);
  bool handle_settings(const Command& command);
  void start_quiz();
  void follow_drag(const Command& command);
  void close_editor();

  const Problem& problem_;
  Router& router_;
  Outbox& outbox_;
  std::unique_ptr<Desk> desk_;
  Player player_;
  Tuner tuner_;
  Quizmaster quizmaster_;
  std::optional<RunSpec> draft_;
  std::optional<RunSpec> draft_before_drag_;
  std::array<press::Retracing, 2> retracings_;
  mutable LinkTexts link_texts_;
  int selected_variable_ = none;
  double seconds_open_ = 0;
};

}  // namespace stepback
