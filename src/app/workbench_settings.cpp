// What a change of algorithm or parameter does to the run.
#include <algorithm>
#include <utility>

#include "app/workbench.hpp"
#include "core/input_error.hpp"
#include "core/random.hpp"

namespace stepback {
namespace {

constexpr double seconds_between_turns = 0.1;
// Leaves room for one more change, a long step number, and the page's own address.
constexpr std::size_t longest_changed_link = longest_link - 1024;

const Algorithm& usual_rival(const RunSpec& spec) {
  const std::string_view name = spec.algorithm->name;
  if (spec.algorithm->is_local()) return *spec.algorithm;
  return algorithm_named(spec.problem(), name == "forward-checking" ? "mrv" : "forward-checking");
}

}  // namespace

bool Workbench::applies(Key key) const {
  if (!is_shared(key)) return spec().algorithm->takes(key);
  return std::ranges::any_of(
      player_.runs(), [&](const Player::Run& run) { return run.spec.algorithm->takes(key); });
}

double Workbench::shown(Key key) const {
  if (editor_ && key == Key::n) return editor_->draft().n();
  if (pending_ && dial_of(key) == pending_->dial) return pending_->value;
  const Player::Run& run =
      player_.runs()[spec().algorithm->takes(key) || !comparing() ? selected_ : 1 - selected_];
  return run.spec.get_at(key, run.timeline.step());
}

bool Workbench::handle_settings(const Command& command) {
  switch (command.verb) {
    case Verb::set_algorithm: set_algorithm(command.text); break;
    case Verb::set_value:
    case Verb::drag_value:
      if (command.index < 0 || command.index >= static_cast<int>(key_count)) break;
      set_value(static_cast<Key>(command.index), command.number, command.verb == Verb::drag_value);
      break;
    case Verb::end_drag: end_drag(); break;
    case Verb::new_seed:
      set_value(Key::seed, static_cast<double>(fresh_seed(static_cast<Count>(shown(Key::seed)))),
                false);
      break;
    case Verb::toggle_compare: toggle_compare(); break;
    case Verb::select_run:
      pending_.reset();
      selected_ = comparing() && command.index == 1 ? 1 : 0;
      break;
    default: return false;
  }
  return true;
}

std::vector<RunSpec> Workbench::specs_as_shown() const {
  std::vector<RunSpec> specs;
  for (const Player::Run& run : player_.runs()) {
    RunSpec& next = specs.emplace_back(run.spec);
    for (const Change& change : run.spec.changes) {
      if (change.step <= run.timeline.step()) next[key_of(change.dial)] = change.value;
    }
    next.changes.clear();
  }
  if (pending_) specs[selected_][key_of(pending_->dial)] = pending_->value;
  return specs;
}

void Workbench::rerun(std::vector<RunSpec> specs) {
  const bool was_playing = player_.playing();
  player_.load(std::move(specs));
  pending_.reset();
  quiz_.reset();
  outbox_.clear_error();
  if (was_playing && !player_.at_end()) player_.play();
}

void Workbench::set_algorithm(std::string_view name) {
  const Algorithm& algorithm = algorithm_named(problem(), name);
  std::vector<RunSpec> specs = specs_as_shown();
  if (editor_) {
    for (RunSpec& each : specs) copy_shared(editor_->draft(), each);
  }
  RunSpec& changed = specs[selected_];
  // A limit means moves an attempt to one algorithm, and steps in all to another.
  if (changed.algorithm->takes(Key::start) != algorithm.takes(Key::start))
    changed[Key::max_steps].reset();
  changed.algorithm = &algorithm;
  const bool shrinks = &problem() == &queens::problem() && changed.n() > algorithm.largest_n &&
                       queens::position_of(changed).queens.empty();
  if (shrinks) {
    for (RunSpec& each : specs) each[Key::n] = algorithm.largest_n;
  }
  rerun(std::move(specs));
  if (editor_) selected_cell_ = none;
  editor_.reset();
  if (shrinks) {
    outbox_.tell(concat("The board is now ", grouped(algorithm.largest_n), " wide, the most that ",
                        name, " takes."));
  }
}

void Workbench::set_value(Key key, double value, bool dragging) {
  if (editor_) {
    if (key != Key::n || !applies(key)) return;
    const double n = parse_whole("N, when placing queens by hand,", exact_number(value), 1,
                                 largest_edited_board);
    editor_->set_position(editor_->position().resized(static_cast<int>(n)));
    return;
  }
  if (!applies(key)) return;
  const Parameter& setting = parameter(key);
  const bool listed = value >= 0 && value < static_cast<double>(setting.choices.size());
  std::vector<RunSpec> specs = specs_as_shown();
  specs[selected_].set(key, listed ? setting.format(value) : exact_number(value));
  value = *specs[selected_][key];

  const Machine& machine = player_.runs()[selected_].machine();
  const bool under_way = machine.steps_taken() > 0 && !machine.ended();
  const bool turns = dial_of(key) && (drag_ == Drag::idle ? under_way : drag_ == Drag::turns_dial);
  if (turns) {
    if (pending_ && pending_->dial != dial_of(key)) {
      seconds_since_turn_ = seconds_between_turns;
      flush_turn();
    }
    drag_ = dragging ? Drag::turns_dial : Drag::idle;
    pending_ = {*dial_of(key), value};
    flush_turn();
    return;
  }

  if (key == Key::n)
    specs[selected_] = queens::with_position(
        specs[selected_], queens::position_of(spec()).resized(static_cast<int>(value)));
  for (RunSpec& each : specs) {
    if (key == Key::n && value > queens::largest_random_start) each[Key::start].reset();
  }
  const RunSpec source = specs[selected_];
  for (RunSpec& each : specs) copy_shared(source, each);
  // Tuning a finished run means wanting to see the next one.
  const bool tuning =
      setting.kind == Parameter::Kind::real && player_.at_end() && player_.step() > 0;
  const bool plays = player_.playing() || tuning;
  rerun(std::move(specs));
  player_.pause();
  if (drag_ == Drag::idle) play_after_drag_ = plays;
  drag_ = Drag::reruns;
  if (!dragging) end_drag();
}

void Workbench::end_drag() {
  const bool resumes = std::exchange(drag_, Drag::idle) == Drag::reruns && play_after_drag_;
  if (resumes && !player_.at_end()) player_.play();
}

void Workbench::flush_turn() {
  if (!pending_) return;
  const Player::Run& run = player_.runs()[selected_];
  // A second turn at one step replaces the first, so it need not wait.
  const bool same_step =
      !run.spec.changes.empty() && run.spec.changes.back().step == run.timeline.step();
  if (!same_step && seconds_since_turn_ < seconds_between_turns) return;
  const auto [dial, value] = *std::exchange(pending_, {});
  const bool drops_future =
      !run.spec.changes.empty() && run.spec.changes.back().step >= run.timeline.step();
  if (!drops_future && fragment_of(link()).text().size() > longest_changed_link) {
    outbox_.notice = {
        "This run's link is full, so it can record no more changes. Restart to go on tuning.", true,
        0, Command{Verb::restart}, "Restart"};
    return;
  }
  player_.turn(selected_, dial, value);
  seconds_since_turn_ = 0;
}

void Workbench::toggle_compare() {
  if (editor_) return;
  std::vector<RunSpec> specs = specs_as_shown();
  if (comparing()) {
    specs = {specs[selected_]};
  } else {
    RunSpec rival = specs[0];
    rival.algorithm = &usual_rival(rival);
    if (rival.algorithm->takes(Key::decay)) {
      rival[Key::decay] = rival.get(Key::decay) == 0.99 ? 0.999 : 0.99;
    } else if (rival.algorithm->takes(Key::sideways)) {
      rival[Key::sideways] = rival.is_on(Key::sideways) ? 0 : 100;
    } else if (rival.algorithm->traits.family == Family::local && rival.n() <= 1000) {
      rival.algorithm = &algorithm_named(queens::problem(), "annealing");
      rival[Key::max_steps].reset();
    }
    specs.push_back(rival);
  }
  rerun(std::move(specs));
  selected_ = player_.runs().size() - 1;
}

// The frames' clock is as good a source as any, and keeps the app free of globals.
Count Workbench::fresh_seed(Count previous) const {
  return Random(previous + static_cast<Count>(seconds_open_ * 1e6)).below(1'000'000);
}

}  // namespace stepback
