// The state of the Queens screen or the Sudoku screen: its runs, their settings, and the editor.
#pragma once

#include "app/editor.hpp"
#include "app/outbox.hpp"
#include "app/player.hpp"
#include "app/quiz.hpp"
#include "runs/link.hpp"
#include "study/estimate.hpp"
#include "sudoku/fast.hpp"
#include "sudoku/generator.hpp"

namespace stepback {

class Workbench {
 public:
  static constexpr int largest_edited_board = 64;

  Workbench(const RunLink& link, Outbox& outbox);

  // These throw InputError, and then the run is as it was.
  void open(const RunLink& link);
  void handle(const Command& command);
  void set_position(const queens::Position& position);
  void set_puzzle(const sudoku::Grid& puzzle);

  // Opens the editor on a puzzle that cannot be run as it is.
  void edit_puzzle(const sudoku::Grid& puzzle);
  void tick(double seconds, const OutOfTime& out_of_time);
  bool busy() const;

  const Problem& problem() const { return player_.first().spec.problem(); }
  const Player& player() const { return player_; }
  bool comparing() const { return player_.runs().size() > 1; }
  // The run that the settings belong to.
  std::size_t selected() const { return selected_; }
  const RunSpec& spec() const { return player_.runs()[selected_].spec; }
  // What a control shows: the value in force at this step.
  double shown(Key key) const;
  bool applies(Key key) const;
  const std::optional<Editor>& editor() const { return editor_; }
  const std::optional<Quiz>& quiz() const { return quiz_; }
  // The Sudoku being edited, or else the one being solved.
  const sudoku::Grid& puzzle() const {
    return editor_ ? sudoku::puzzle_of(editor_->draft()) : sudoku::puzzle_of(spec());
  }
  int selected_cell() const { return selected_cell_; }
  // On puzzle(); null if its givens clash, and on the Queens screen.
  const sudoku::FastSolver* verdict() const {
    return verdict_ && verdict_->puzzle() == puzzle() ? &*verdict_ : nullptr;
  }
  bool generating() const { return generator_.has_value(); }

  // For the annealing setting that is shown; null for any other algorithm.
  const Estimate* estimate() const;

  // The runs at the step that is shown.
  RunLink link() const;
  // What a reload should bring back: the editor's draft, or the step being sought.
  RunLink address() const;

 private:
  // A drag keeps the meaning that it began with, even if the run starts or ends under it.
  enum class Drag { idle, turns_dial, reruns };
  struct PendingTurn {
    Dial dial;
    double value;
  };

  bool handle_quiz(const Command& command);
  bool handle_playback(const Command& command);
  bool handle_settings(const Command& command);
  void handle_editing(const Command& command);

  std::vector<RunSpec> specs_as_shown() const;
  bool needs_estimate() const;
  void rerun(std::vector<RunSpec> specs);
  void set_algorithm(std::string_view name);
  void set_value(Key key, double value, bool dragging);
  void end_drag();
  void flush_turn();
  void toggle_compare();
  Count fresh_seed(Count previous) const;
  void start_editing();
  void start_from(const RunSpec& draft);
  bool handle_puzzles(const Command& command);
  bool needs_verdict() const;
  void work_on_puzzles(const OutOfTime& out_of_time);

  Outbox& outbox_;
  Player player_;
  std::size_t selected_ = 0;
  std::optional<Editor> editor_;
  std::optional<Quiz> quiz_;
  int selected_cell_ = none;
  std::optional<sudoku::FastSolver> verdict_;
  std::optional<sudoku::Generator> generator_;
  std::optional<Estimate> estimate_;
  Drag drag_ = Drag::idle;
  bool play_after_drag_ = false;
  std::optional<PendingTurn> pending_;
  double seconds_since_turn_ = 1;
  double seconds_open_ = 0;
};

}  // namespace stepback
