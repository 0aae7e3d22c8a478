#include "app/workbench/workbench.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/workbench/exports.hpp"
#include "app/workbench/run_reports.hpp"
#include "core/random.hpp"
#include "problems/table.hpp"

namespace stepback {

Workbench::Workbench(const Problem& problem, Router& router, Outbox& outbox)
    : ScreenState(problem.name),
      problem_(problem),
      router_(router),
      outbox_(outbox),
      desk_(make_desk(problem, *this, outbox)),
      tuner_(player_, outbox) {
  Fragment link = opening_link();
  open(link);
}

Fragment Workbench::opening_link() const {
  Fragment link(name());
  link.add("algorithm", problem_.opening_algorithm);
  return link;
}

void Workbench::open(Fragment& link) {
  RunLink linked = take_run_link(problem_, link);
  link.refuse_leftovers();
  std::optional<Editor> editor;
  if (linked.editing) {
    editor.emplace(desk_->draft_of(linked.runs[0]));
    for (RunSpec& spec : linked.runs) spec.instance = desk_->stand_in_for(editor->draft());
  }
  player_.load(std::move(linked.runs));
  if (linked.step) player_.seek(Goal::step(*linked.step));
  tuner_.reset();
  desk_->reset();
  selected_variable_ = none;
  editor_ = std::move(editor);
  quiz_.reset();
  if (linked.quiz) quiz_.emplace(*linked.quiz, linked.step.value_or(0));
}

Fragment Workbench::address() const {
  if (editor_) return fragment_of({{editor_->draft()}, {}, true});
  if (quiz_) return fragment_of({player_.specs(), quiz_->from(), false, quiz_->spec()});
  return fragment_of({player_.specs(), player_.destination().value_or(player_.step())});
}

// The quiz and the editor each take over some commands, and set the player's aside.
void Workbench::handle(const Command& command) {
  if ((quiz_ && handle_quiz(command)) || desk_->handle(command) ||
      (editor_ && handle_editor(command)) || handle_settings(command))
    return;
  if (command.asks(Question::quiz_seed)) {
    ask_for_quiz_seed();
  } else if (command.verb == Verb::select_cell) {
    select_variable(command.index);
  } else if (command.verb == Verb::export_path) {
    if (spec().traits().cools)
      outbox_.prepare(concat(spec().algorithm->name, "-path.csv"), path_csv(spec()));
  } else if (quiz_ || editor_) {
    return;
  } else if (command.verb == Verb::toggle_quiz) {
    start_quiz();
  } else if (command.verb == Verb::restart) {
    tuner_.rerun(tuner_.specs_as_shown());
  } else {
    player_.handle(command);
  }
}

bool Workbench::handle_quiz(const Command& command) {
  switch (command.verb) {
    case Verb::toggle_quiz: quiz_.reset(); break;
    case Verb::pick_answer: quiz_->pick(player_, command.index); break;
    case Verb::toggle_play: quiz_->proceed(player_); break;
    case Verb::new_seed: quiz_->start_again(player_, fresh_seed(quiz_->spec().seed)); break;
    case Verb::set_quiz_seed:
      quiz_->start_again(player_,
                         static_cast<Count>(std::clamp(command.number, 0.0, largest_whole)));
      break;
    case Verb::copy_score:
      outbox_.effects.push_back({Effect::Kind::copy_text, concat("Stepback quiz: ", quiz_->score(),
                                                                 ". ", address().text())});
      outbox_.tell("Score copied, with the quiz's link.");
      break;
    // A dial turned now would change the answers that are to come.
    case Verb::set_value:
    case Verb::drag_value:
    case Verb::select_cell: break;
    default: return false;
  }
  return true;
}

bool Workbench::handle_editor(const Command& command) {
  switch (command.verb) {
    case Verb::cancel_edit: close_editor(); break;
    case Verb::finish_edit: start_from(editor_->draft()); break;
    // Here, Play means "solve this".
    case Verb::toggle_play:
      start_from(editor_->draft());
      player_.handle(command);
      break;
    case Verb::undo: editor_->undo(); break;
    case Verb::redo: editor_->redo(); break;
    // These would change the runs behind the draft.
    case Verb::set_value:
    case Verb::drag_value:
    case Verb::new_seed:
    case Verb::toggle_compare: return true;
    default: return false;
  }
  select_variable(selected_variable_);
  outbox_.clear_error();
  return true;
}

bool Workbench::handle_settings(const Command& command) {
  switch (command.verb) {
    case Verb::set_algorithm:
      tuner_.set_algorithm(command.text, subject());
      quiz_.reset();
      if (editor_) close_editor();
      break;
    case Verb::toggle_compare:
      tuner_.toggle_compare();
      quiz_.reset();
      break;
    case Verb::new_seed: {
      const Count seed = fresh_seed(static_cast<Count>(shown(Key::seed)));
      tuner_.set_value(Key::seed, static_cast<double>(seed), false);
      break;
    }
    case Verb::ask:
      if (!command.asks(Question::value)) return false;
      if (const auto key = key_at(command.number)) ask_for_value(*key);
      break;
    default: return tuner_.handle(command);
  }
  return true;
}

void Workbench::ask_for_value(Key key) {
  const Parameter& setting = parameter(key);
  const int largest_n = std::min(spec().algorithm->largest_n, Player::largest_n);
  outbox_.prompt = {
      .title = std::string(setting.label),
      .help = key == Key::n ? concat("A whole number from 1 to ", grouped(largest_n), '.')
                            : concat(setting.help,
                                     key == Key::decay ? ". Above 0, and at most 0.999999." : "."),
      .text = shown(key) == largest_whole ? "" : setting.format(shown(key)),
      .take = [this, key](const std::string& text) {
        const std::string number = as_typed(key, text);
        RunSpec typed = spec();
        typed.set(key,
                  key == Key::max_steps && number.empty() ? exact_number(largest_whole) : number);
        handle(command(Verb::set_value, key, *typed[key]));
      }};
}

void Workbench::ask_for_quiz_seed() {
  outbox_.prompt = {
      .title = "Your own quiz",
      .help = "Each whole number gives its own questions. A student number will do.",
      .take = [this](const std::string& text) {
        handle({Verb::set_quiz_seed, 0, parse_whole("the seed", trimmed(text), 0, largest_whole)});
      }};
}

void Workbench::start_quiz() {
  if (comparing()) return;
  player_.pause();
  tuner_.drop_pending_turn();
  if (player_.at_end()) player_.seek(Goal::step(0));
  quiz_.emplace(QuizSpec{.seed = fresh_seed(0)}, player_.destination().value_or(player_.step()));
  selected_variable_ = none;
}

void Workbench::halt() {
  player_.pause();
  quiz_.reset();
}

void Workbench::select_variable(int variable) {
  const bool exists = variable >= 0 && variable < subject().instance->variables(subject());
  selected_variable_ = exists ? variable : none;
}

void Workbench::open_editor(RunSpec draft) {
  if (editor_) return;
  halt();
  editor_.emplace(std::move(draft));
  selected_variable_ = std::max(selected_variable_, 0);
}

void Workbench::revise(RunSpec draft) {
  editor_->revise(std::move(draft));
  select_variable(selected_variable_);
}

void Workbench::close_editor() {
  editor_.reset();
  selected_variable_ = none;
}

void Workbench::start_from(const RunSpec& draft) {
  std::vector<RunSpec> specs = tuner_.specs_as_shown();
  for (RunSpec& each : specs) copy_shared(draft, each);
  player_.pause();
  tuner_.rerun(std::move(specs));
  quiz_.reset();
  close_editor();
}

// The frames' clock is as good a source as any, and keeps the app free of globals.
Count Workbench::fresh_seed(Count previous) const {
  return Random(previous + static_cast<Count>(seconds_open_ * 1e6)).below(1'000'000);
}

void Workbench::tick(double seconds, const OutOfTime& out_of_time) {
  seconds_open_ += seconds;
  tuner_.tick(seconds);
  player_.tick(seconds, out_of_time);
  if (quiz_) quiz_->tick(player_);
  desk_->work(out_of_time);
  tuner_.work_on_estimate(out_of_time);
}

Activity Workbench::activity() const {
  Activity all = desk_->activity();
  all.seeking = player_.seeking();
  all.in_view =
      all.in_view || all.seeking || player_.playing() || tuner_.busy() || (quiz_ && quiz_->busy());
  all.too_fast_to_read =
      all.too_fast_to_read || all.seeking || (player_.playing() && player_.speed() > 4);
  return all;
}

Sentence Workbench::narration() const {
  return editor_ ? desk_->describe_draft() : quiz_ ? quiz_->narration() : narrate_runs(player_);
}

Json Workbench::state() const {
  Json json = report_runs(player_);
  json["editing"] = editing();
  if (quiz_) json["quiz"] = quiz_->state();
  if (const Estimate* trials = estimate())
    json["estimate"] = {{"runs", trials->runs()}, {"solved", trials->solved()}};
  desk_->report(json);
  return json;
}

}  // namespace stepback
