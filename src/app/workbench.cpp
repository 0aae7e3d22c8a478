// Links and playback. The settings and the editor have files of their own.
#include "app/workbench.hpp"

#include <algorithm>

#include "core/input_error.hpp"

namespace stepback {

Workbench::Workbench(const RunLink& link, Outbox& outbox) : outbox_(outbox) { open(link); }

void Workbench::open(const RunLink& link) {
  std::vector<RunSpec> specs = link.runs;
  const RunSpec& draft = link.runs[0];
  if (link.editing) {
    if (&draft.problem() == &queens::problem()) {
      parse_whole("N, when placing queens by hand,", std::to_string(draft.n()), 1,
                  largest_edited_board);
    }
    for (RunSpec& spec : specs) {
      if (&spec.problem() == &queens::problem() || describe_clash(sudoku::puzzle_of(spec)))
        spec.instance = RunSpec::of(spec.problem()).instance;
    }
  }
  player_.load(std::move(specs));
  if (link.step) player_.seek(Goal::step(*link.step));
  selected_ = 0;
  selected_cell_ = none;
  drag_ = Drag::idle;
  pending_.reset();
  generator_.reset();
  editor_.reset();
  quiz_.reset();
  if (link.quiz) quiz_.emplace(*link.quiz, link.step.value_or(0));
  if (link.editing) {
    RunSpec start = draft;
    draft.instance->follow_change(start, Key::n);
    editor_.emplace(start);
  }
}

RunLink Workbench::link() const { return {player_.specs(), player_.step()}; }

RunLink Workbench::address() const {
  if (editor_) return {{editor_->draft()}, {}, true};
  if (quiz_) return {player_.specs(), quiz_->from(), false, quiz_->spec()};
  return {player_.specs(), player_.destination().value_or(player_.step())};
}

void Workbench::handle(const Command& command) {
  if (!handle_quiz(command) && !handle_playback(command) && !handle_settings(command) &&
      !handle_puzzles(command))
    handle_editing(command);
}

bool Workbench::handle_playback(const Command& command) {
  const auto count = static_cast<Count>(std::clamp(command.number, 0.0, largest_whole));
  // In the editor, Play means "solve this".
  if (quiz_ || (editor_ && command.verb != Verb::toggle_play)) return false;
  switch (command.verb) {
    case Verb::toggle_play:
      if (editor_) start_from(editor_->draft());
      player_.playing() || (player_.seeking() && !player_.starting()) ? player_.pause()
                                                                      : player_.play();
      break;
    case Verb::pause: player_.pause(); break;
    case Verb::step: player_.step_forward(); break;
    case Verb::back: player_.step_back(); break;
    case Verb::restart: rerun(specs_as_shown()); break;
    case Verb::finish: player_.seek({}); break;
    case Verb::seek: player_.seek(Goal::step(count)); break;
    case Verb::seek_solution: player_.seek({&Counters::solutions, count}); break;
    case Verb::jump_backtrack:
    case Verb::jump_solution: {
      const Counter counter =
          command.verb == Verb::jump_solution ? &Counters::solutions : &Counters::backtracks;
      if (player_.can_jump(counter, command.index > 0)) player_.jump(counter, command.index > 0);
      break;
    }
    case Verb::set_speed: player_.set_speed(command.number); break;
    case Verb::set_moves_only: player_.set_moves_only(command.index != 0); break;
    default: return false;
  }
  return true;
}

void Workbench::tick(double seconds, const OutOfTime& out_of_time) {
  seconds_since_turn_ += seconds;
  seconds_open_ += seconds;
  flush_turn();
  player_.tick(seconds, out_of_time);
  if (quiz_) quiz_->tick(player_);
  work_on_puzzles(out_of_time);
  if (needs_estimate()) estimate_.emplace(specs_as_shown()[selected_]);
  if (estimate() != nullptr) estimate_->work(out_of_time);
}

bool Workbench::busy() const {
  return player_.playing() || player_.seeking() || pending_ || (quiz_ && quiz_->busy()) ||
         generator_ || needs_verdict() || needs_estimate() ||
         (estimate() != nullptr && estimate_->working()) ||
         (verdict() != nullptr && verdict_->working());
}

const Estimate* Workbench::estimate() const {
  return estimate_ && estimate_->is_for(specs_as_shown()[selected_]) ? &*estimate_ : nullptr;
}

bool Workbench::needs_estimate() const {
  return spec().algorithm->takes(Key::decay) && estimate() == nullptr;
}

}  // namespace stepback
