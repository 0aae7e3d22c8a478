#include "app/workbench/workbench.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/workbench/exports.hpp"
#include "app/workbench/handiwork.hpp"
#include "app/workbench/run_illustrator.hpp"
#include "app/workbench/run_reports.hpp"
#include "app/workbench/value_prompt.hpp"
#include "core/input_error.hpp"
#include "core/random.hpp"
#include "problems/table.hpp"

namespace stepback {

Workbench::Workbench(const Problem& problem, Router& router, Outbox& outbox, std::uint32_t sitting)
    : ScreenState(problem.name),
      problem_(problem),
      router_(router),
      outbox_(outbox),
      desk_(make_desk(problem, *this, outbox)),
      tuner_(player_, outbox),
      quizmaster_(player_, *this, outbox, sitting) {
  Fragment link = opening_link();
  open(link);
}

Fragment Workbench::opening_link() const {
  Fragment link(name());
  link.add("algorithm", problem_.opening_algorithm);
  return link;
}

RunLink Workbench::take_link(Fragment& link) const {
  if (!player_.runs().empty()) link.read_before.push_back(spec().instance);
  if (draft_) link.read_before.push_back(draft_->instance);
  return take_run_link(problem_, link);
}

void Workbench::open(Fragment& link) {
  RunLink linked = take_link(link);
  link.refuse_leftovers();
  std::optional<RunSpec> draft;
  if (linked.editing) {
    draft = desk_->draft_of(linked.runs[0]);
    for (RunSpec& spec : linked.runs) spec.instance = desk_->stand_in_for(*draft);
  }
  player_.load(std::move(linked.runs));
  if (linked.step) player_.seek(Goal::step(*linked.step));
  tuner_.reset();
  desk_->reset();
  selected_variable_ = none;
  draft_ = std::move(draft);
  draft_before_drag_.reset();
  quizmaster_.end();
  if (linked.quiz) quizmaster_.begin(*linked.quiz, linked.step.value_or(0));
}

Fragment Workbench::address() const {
  if (draft_) return fragment_of({{*draft_}, {}, true});
  if (quiz()) return quizmaster_.address();
  return fragment_of({player_.specs(), player_.destination().value_or(player_.step())});
}

std::string_view Workbench::what_link_opens() const {
  return quiz() ? "It opens this quiz at its first question." : "It opens just what you see now.";
}

Snapshot Workbench::snapshot() const {
  const Fragment shown = address();
  const Fragment runs = fragment_of({player_.specs()});
  Snapshot shot{shown.brief()};
  shot.work["runs"] = runs.brief();
  link_texts_.add_to(shot, runs.kept(), shown.kept());
  if (draft_) shot.work["draft"] = shot.link;
  if (quiz()) {
    shot.work["quiz"] = shot.link;
    shot.work["attempt"] = quiz()->attempt();
    shot.place["quiz"] = quiz()->progress();
    shot.resumes = !quiz()->finished();
  }
  shot.place["step"] = quiz() ? quiz()->from() : player_.destination().value_or(player_.step());
  shot.place["speed"] = player_.speed();
  shot.place["moves_only"] = player_.moves_only();
  shot.place["found"] = player_.first().most_found;
  shot.place["ending"] = static_cast<int>(player_.first().ending);
  shot.place["run"] = selected();
  shot.place["variable"] = selected_variable_;
  shot.handiwork = handiwork_on(*this);
  desk_->add_to(shot);
  return shot;
}

void Workbench::restore(const Snapshot& snapshot) {
  std::vector<std::shared_ptr<const Instance>> read_here;
  const auto read = [&](const char* name) {
    Fragment link = link_texts_.link_in(snapshot, name);
    link.read_before = read_here;
    RunLink taken = take_link(link);
    read_here.push_back(taken.runs[0].instance);
    return taken;
  };
  const Json& place = snapshot.place;
  RunLink linked = read("runs");
  std::optional<RunSpec> draft;
  if (snapshot.work.contains("draft")) draft = desk_->draft_of(read("draft").runs[0]);
  std::optional<Quiz> stored_quiz;
  if (snapshot.work.contains("quiz")) {
    const RunLink asked = read("quiz");
    if (!asked.quiz || linked.runs.size() > 1) refuse("that quiz was damaged in storage");
    stored_quiz.emplace(*asked.quiz, asked.step.value_or(0), count_of(snapshot.work.at("attempt")));
    stored_quiz->resume(place.at("quiz"));
  }
  const Command seek{Verb::seek, 0, static_cast<double>(count_of(place.at("step")))};
  const Command select{Verb::select_run, int_of(place.at("run")) == 1 ? 1 : 0};
  const auto speed = place.at("speed").get<double>();
  const int variable = int_of(place.at("variable"));
  const Count found = std::min(count_of(place.at("found")), static_cast<Count>(largest_whole));
  const auto ending = static_cast<Status>(
      std::clamp(int_of(place.at("ending")), 0, static_cast<int>(Status::consistent)));
  const bool moves_only = place.at("moves_only").get<bool>();
  for (const RunSpec& spec : linked.runs) spec.validate();

  player_.rearrange(linked.runs[0].instance);
  if (fragment_of({linked.runs}).brief() != fragment_of({player_.specs()}).brief()) {
    player_.load(std::move(linked.runs));
    player_.recall(found, ending);
  }
  if (quizmaster_.return_to(std::move(stored_quiz))) player_.handle(seek);
  player_.set_speed(speed);
  player_.handle({Verb::set_moves_only, moves_only ? 1 : 0});
  tuner_.handle(select);
  draft_ = std::move(draft);
  draft_before_drag_.reset();
  select_variable(variable);
  desk_->reset();
  desk_->restore(snapshot);
}

// A seek is kept, and goes on when the screen is next shown.
void Workbench::hide() {
  if (player_.playing() && !player_.seeking()) player_.pause();
}

void Workbench::follow_drag(const Command& command) {
  if (command.verb != Verb::drag_value) {
    draft_before_drag_.reset();
  } else if (draft_before_drag_) {
    // What a smaller board cut off comes back with the larger one.
    draft_ = draft_before_drag_;
  } else {
    draft_before_drag_ = draft_;
  }
}

// The quiz and the editor each take over some commands, and set the player's aside.
void Workbench::handle(const Command& command) {
  follow_drag(command);
  link_texts_.note_press(command.press);
  if (quizmaster_.handle(command) || desk_->handle(command) || (draft_ && handle_editor(command)) ||
      handle_settings(command))
    return;
  if (command.verb == Verb::select_cell) {
    select_variable(command.index);
  } else if (command.verb == Verb::export_path) {
    if (spec().traits().cools)
      outbox_.prepare(concat(spec().algorithm->name, "-path.csv"), path_csv(spec()));
  } else if (quiz() || draft_) {
    return;
  } else if (command.verb == Verb::toggle_quiz) {
    start_quiz();
  } else if (command.verb == Verb::restart) {
    tuner_.restart();
  } else {
    player_.handle(command);
  }
}

bool Workbench::handle_editor(const Command& command) {
  switch (command.verb) {
    case Verb::cancel_edit: close_editor(); break;
    case Verb::finish_edit: use_draft(); break;
    // Here, Play means "solve this".
    case Verb::play:
    case Verb::toggle_play:
      use_draft();
      player_.handle(command);
      break;
    case Verb::set_algorithm: use_draft(command.text); break;
    // These would change the runs behind the draft.
    case Verb::set_value:
    case Verb::drag_value:
    case Verb::new_seed:
    case Verb::toggle_compare: return true;
    default: return false;
  }
  outbox_.clear_error();
  return true;
}

bool Workbench::handle_settings(const Command& command) {
  switch (command.verb) {
    case Verb::set_algorithm:
      if (command.text == spec().algorithm->name) break;
      tuner_.set_algorithm(command.text, spec());
      quizmaster_.end();
      break;
    case Verb::toggle_compare:
      tuner_.toggle_compare();
      quizmaster_.end();
      break;
    case Verb::new_seed: {
      const Count seed = fresh_seed(static_cast<Count>(shown(Key::seed)));
      tuner_.set_value(Key::seed, static_cast<double>(seed), false);
      break;
    }
    case Verb::ask:
      if (!command.asks(Question::value)) return false;
      if (const auto key = key_at(command.number)) outbox_.prompt = value_prompt(*this, *key);
      break;
    default: return tuner_.handle(command);
  }
  return true;
}

void Workbench::start_quiz() {
  if (comparing()) return;
  tuner_.drop_pending_turn();
  quizmaster_.begin_here();
  selected_variable_ = none;
}

void Workbench::halt() {
  player_.pause();
  quizmaster_.end();
}

void Workbench::select_variable(int variable) {
  const bool exists = variable >= 0 && variable < subject().instance->variables(subject());
  selected_variable_ = exists ? variable : none;
}

void Workbench::open_editor(RunSpec draft) {
  if (draft_) return;
  halt();
  draft_ = std::move(draft);
  selected_variable_ = std::max(selected_variable_, 0);
}

void Workbench::revise(RunSpec draft) {
  // Its link must open, and the solver is chosen only when the editor is left.
  if (draft.n() > draft.algorithm->largest_n && draft.algorithm->takes(Key::n))
    draft.set_algorithm(problem_.usual_algorithm);
  draft_ = std::move(draft);
  select_variable(selected_variable_);
}

void Workbench::close_editor() {
  draft_.reset();
  selected_variable_ = none;
}

void Workbench::start_from(const RunSpec& draft) {
  if (!draft_ && draft.instance->text() == spec().instance->text()) return;
  tuner_.set_instance(draft);
  player_.rearrange(draft.instance);
  quizmaster_.end();
  close_editor();
}

void Workbench::use_draft(std::optional<std::string_view> algorithm) {
  const auto [finished, remark] = desk_->finished(*draft_);
  algorithm ? tuner_.set_algorithm(*algorithm, finished) : tuner_.set_instance(finished);
  player_.rearrange(finished.instance);
  quizmaster_.end();
  close_editor();
  if (!remark.empty()) outbox_.tell_undoable(remark);
}

void Workbench::rearrange(const RunSpec& changed) {
  draft_ ? revise(changed) : player_.rearrange(changed.instance);
}

// The frames' clock is as good a source as any, and keeps the app free of globals.
Count Workbench::fresh_seed(Count previous) const {
  return Random(previous + static_cast<Count>(seconds_open_ * 1e6)).below(1'000'000);
}

void Workbench::tick(double seconds, const OutOfTime& out_of_time) {
  seconds_open_ += seconds;
  tuner_.tick(seconds);
  player_.tick(seconds, out_of_time);
  quizmaster_.tick();
  desk_->work(out_of_time);
  tuner_.work_on_estimate(out_of_time);
}

Activity Workbench::activity() const {
  Activity all = desk_->activity();
  all.seeking = player_.seeking();
  all.in_view = all.in_view || all.seeking || player_.playing() || tuner_.busy() ||
                (quiz() && quiz()->busy());
  all.too_fast_to_read =
      all.too_fast_to_read || all.seeking || (player_.playing() && player_.speed() > 4);
  return all;
}

Sentence Workbench::narration() const {
  return draft_ ? desk_->describe_draft() : quiz() ? quiz()->narration() : narrate_runs(player_);
}

press::RunScene Workbench::scene() const {
  press::RunScene shown = scene_of(player_, retracings_);
  shown.in_quiz = quiz().has_value();
  shown.draft = draft_ ? &*draft_ : nullptr;
  if (!quiz()) return shown;
  shown.question = quiz()->question();
  shown.picks = quiz()->picks();
  shown.answered = quiz()->answered();
  return shown;
}

std::vector<press::Show> Workbench::figures() const { return press::figures_of(scene()); }

bool Workbench::prepare_figure(press::Show show, const OutOfTime& out_of_time) {
  if (!press::lay_out(subject(), show, out_of_time)) return false;
  // The desk's verdict is in a draft's caption.
  if (draft_) return !desk_->activity().in_view;
  if (player_.seeking() || (quiz() && quiz()->busy())) return false;
  return show != press::Show::charts || retrace(player_, retracings_, out_of_time);
}

press::Figure Workbench::figure(press::Show show) const {
  press::RunScene shown = scene();
  shown.caption = draft_ || quiz() ? narration() : narrate_runs(player_, '\n');
  if (quiz() && quiz()->asking()) shown.caption = quiz()->whole_question();
  shown.link = address().text();
  return press::run_figure(shown, show);
}

std::shared_ptr<Illustrator> Workbench::illustrator(press::Show show) const {
  if (quiz()) refuse("an animation would give the answers away. End the quiz first");
  return std::make_shared<RunIllustrator>(show);
}

Json Workbench::state() const {
  Json json = report_runs(player_);
  json["editing"] = editing();
  if (quiz()) json["quiz"] = quiz()->state();
  if (const Estimate* trials = estimate())
    json["estimate"] = {{"runs", trials->runs()}, {"solved", trials->solved()}};
  desk_->report(json);
  return json;
}

}  // namespace stepback
