#include "app/workbench/tuner.hpp"

#include <algorithm>
#include <utility>

#include "core/input_error.hpp"
#include "runs/link.hpp"

namespace stepback {
namespace {

constexpr double seconds_between_turns = 0.1;
// Leaves room for one more change, a long step number, and the page's own address.
constexpr std::size_t longest_changed_link = longest_link - 1024;

RunSpec settings_in_force(const Player::Run& run) {
  RunSpec spec = run.spec;
  for (const Change& change : run.spec.changes) {
    if (change.step <= run.timeline.step()) spec[key_of(change.dial)] = change.value;
  }
  spec.changes.clear();
  return spec;
}

bool same_instance(const RunSpec& one, const RunSpec& other) {
  return one.instance->text() == other.instance->text() && one.n() == other.n();
}

// Returns to its default each setting that the instance rules out, and says why.
std::string drop_unsuited(RunSpec& spec) {
  std::string words;
  for (const Key key : spec.algorithm->keys) {
    const std::string reason = spec.instance->objection(spec, key);
    if (reason.empty()) continue;
    spec[key].reset();
    const Parameter& setting = parameter(key);
    words += concat(setting.label, " is back at ", setting.format(spec.get(key)), ", because ",
                    reason, '.');
  }
  return words;
}

// The algorithm, if it has a default of its own for the parameter; null if it shares the usual one.
const Algorithm* owner_of(const RunSpec& spec, Key key) {
  const bool is_own = key != Key::max_steps && spec.algorithm->hooks.usual_value(spec, key);
  return is_own ? spec.algorithm : nullptr;
}

}  // namespace

void Tuner::reset() {
  selected_ = 0;
  drag_ = Drag::idle;
  pending_.reset();
}

bool Tuner::applies(Key key) const {
  if (!is_shared(key)) return spec().algorithm->takes(key);
  return std::ranges::any_of(
      player_.runs(), [&](const Player::Run& run) { return run.spec.algorithm->takes(key); });
}

double Tuner::shown(Key key) const {
  if (pending_ && dial_of(key) == pending_->dial) return pending_->value;
  const Player::Run& run =
      player_
          .runs()[spec().algorithm->takes(key) || !player_.comparing() ? selected_ : 1 - selected_];
  return run.spec.get_at(key, run.timeline.step());
}

bool Tuner::handle(const Command& command) {
  switch (command.verb) {
    case Verb::set_value:
    case Verb::drag_value:
      if (const auto key = key_at(command.index))
        set_value(*key, command.number, command.verb == Verb::drag_value);
      break;
    case Verb::end_drag: end_drag(); break;
    case Verb::select_run:
      reset();
      selected_ = player_.comparing() && command.index == 1 ? 1 : 0;
      break;
    default: return false;
  }
  return true;
}

RunSpec Tuner::as_shown() const {
  RunSpec shown = settings_in_force(player_.runs()[selected_]);
  if (pending_) shown[key_of(pending_->dial)] = pending_->value;
  return shown;
}

int Tuner::largest_n() const {
  int largest = Player::largest_n;
  for (const Player::Run& run : player_.runs())
    largest = std::min(largest, run.spec.algorithm->largest_n);
  return largest;
}

Tuner::Origin Tuner::origin() const {
  Origin now{player_.specs(),
             {},
             player_.destination().value_or(player_.step()),
             player_.runs()[selected_].machine().counts().restarts,
             player_.playing(),
             player_.at_end() && player_.step() > 0};
  for (const Player::Run& run : player_.runs()) now.as_shown.push_back(settings_in_force(run));
  now.as_shown[selected_] = as_shown();
  return now;
}

void Tuner::rerun(std::vector<RunSpec> specs, Count step) {
  const bool was_playing = player_.playing();
  player_.load(std::move(specs));
  selected_ = std::min(selected_, player_.runs().size() - 1);
  // A drag that goes on starts from these runs, and not from those before them.
  drag_ = Drag::idle;
  pending_.reset();
  outbox_.clear_error();
  if (step > 0) player_.seek(Goal::step(step));
  if (was_playing && !player_.at_end()) player_.play();
}

void Tuner::restart() { rerun(origin().as_shown); }

void Tuner::rerun_on(std::vector<RunSpec> specs, const RunSpec& subject) {
  std::string undone;
  for (RunSpec& each : specs) {
    each[Key::n] = subject.values[static_cast<std::size_t>(Key::n)];
    each.instance = subject.instance;
    if (const std::string words = drop_unsuited(each); !words.empty()) undone = words;
  }
  specs[selected_].validate();
  std::string left_out;
  try {
    specs[specs.size() - 1 - selected_].validate();
  } catch (const InputError& error) {
    // Its settings cannot be reached from the editor, so refusing would leave only Cancel.
    left_out = error.what();
    specs = {specs[selected_]};
  }
  rerun(std::move(specs));
  if (!undone.empty()) outbox_.tell(undone);
  if (!left_out.empty()) outbox_.tell(concat("Compare is now off, because ", left_out, '.'));
}

void Tuner::set_instance(const RunSpec& subject) {
  if (same_instance(subject, spec())) return;
  player_.pause();
  rerun_on(origin().as_shown, subject);
}

void Tuner::go_on_with(const RunSpec& subject, Count step) {
  std::vector<RunSpec> specs = player_.specs();
  for (RunSpec& each : specs) each.instance = subject.instance;
  player_.pause();
  rerun(std::move(specs), step);
}

void Tuner::set_algorithm(std::string_view name, const RunSpec& subject) {
  const Algorithm& algorithm = algorithm_named(spec().problem(), name);
  if (&algorithm == spec().algorithm && same_instance(subject, spec())) return;
  std::vector<RunSpec> specs = player_.specs();
  RunSpec& changed = specs[selected_] = as_shown();
  // A limit means moves an attempt to one algorithm, and steps in all to another.
  if (changed.traits().limits_each_attempt != algorithm.traits.limits_each_attempt)
    changed[Key::max_steps].reset();
  switch_algorithm(changed, algorithm);
  // Shrinking an instance that someone made would lose part of it.
  const bool shrinks = algorithm.takes(Key::n) && subject.n() > algorithm.largest_n &&
                       subject.instance->text().empty();
  RunSpec board = subject;
  if (shrinks) board[Key::n] = algorithm.largest_n;
  rerun_on(std::move(specs), board);
  if (shrinks) {
    outbox_.tell(concat("The board is now ", grouped(algorithm.largest_n), " wide, the most that ",
                        name, " takes."));
  }
}

// Four boards suit a beam and starve a genetic algorithm, so each keeps its own such values.
void Tuner::switch_algorithm(RunSpec& spec, const Algorithm& algorithm) {
  RunSpec before = spec;
  spec.algorithm = &algorithm;
  for (const Parameter& setting : parameters()) {
    const Key key = setting.key;
    if (owner_of(before, key) == owner_of(spec, key)) continue;
    set_aside_[owner_of(before, key)][static_cast<std::size_t>(key)] = before[key];
    spec[key] = set_aside_[owner_of(spec, key)][static_cast<std::size_t>(key)];
  }
}

void Tuner::set_value(Key key, double value, bool dragging) {
  if (!applies(key)) return;
  const Parameter& setting = parameter(key);
  const bool listed = value >= 0 && value < static_cast<double>(setting.choices.size());
  RunSpec checked = spec();
  checked.set(key, listed ? setting.format(value) : exact_number(value));
  value = *checked[key];
  if (!dragging) end_drag();
  if (value == shown(key)) return;

  if (drag_ == Drag::idle) {
    const Machine& machine = player_.runs()[selected_].machine();
    const bool under_way = machine.steps_taken() > 0 && !machine.ended();
    before_drag_ = origin();
    play_after_drag_ = player_.playing();
    drag_ = dial_of(key) && under_way ? Drag::turns_dial : Drag::reruns;
  }
  try {
    drag_ == Drag::turns_dial&& dial_of(key) ? turn(*dial_of(key), value) : rerun_with(key, value);
  } catch (const InputError&) {
    if (!dragging) end_drag();
    throw;
  }
  if (!dragging) end_drag();
}

void Tuner::rerun_with(Key key, double value) {
  const Origin& from = before_drag_;
  // The run that it belongs to, where only the other takes a shared parameter.
  const std::size_t owner = spec().algorithm->takes(key) ? selected_ : 1 - selected_;
  const bool back_again = value == from.as_shown[owner].get(key);
  // A limit only says where to stop, so the run so far stays the same.
  const bool goes_on =
      key == Key::max_steps && (!spec().traits().limits_each_attempt || from.restarts == 0);
  std::vector<RunSpec> specs = from.specs;
  std::string undone;
  for (std::size_t run = 0; run < specs.size() && !back_again; ++run) {
    if (run != selected_ && !is_shared(key)) continue;
    if (!goes_on) specs[run] = from.as_shown[run];
    specs[run][key] = value;
    from.specs[run].instance->follow_change(specs[run], key);
    if (key == Key::n) undone += drop_unsuited(specs[run]);
  }
  const Count step = back_again || goes_on ? from.step : 0;
  rerun(std::move(specs), step);
  if (!undone.empty()) outbox_.tell(undone);
  // It waits there until the slider is let go.
  if (player_.playing()) player_.seek(Goal::step(step));
  // Tuning a finished run means wanting to see the next one.
  const bool tunes = parameter(key).kind == Parameter::Kind::real && from.ended && !back_again;
  play_after_drag_ = from.playing || tunes;
  drag_ = Drag::reruns;
}

void Tuner::turn(Dial dial, double value) {
  if (pending_ && pending_->dial != dial) {
    seconds_since_turn_ = seconds_between_turns;
    flush_turn();
  }
  pending_ = {dial, value};
  flush_turn();
}

void Tuner::end_drag() {
  if (std::exchange(drag_, Drag::idle) == Drag::reruns) play_on();
}

// A turn may end the run, and the next revive it.
void Tuner::play_on() {
  if (play_after_drag_ && !player_.playing() && !player_.at_end()) player_.play();
}

void Tuner::flush_turn() {
  if (!pending_) return;
  const Player::Run& run = player_.runs()[selected_];
  // A second turn at one step replaces the first, so it need not wait.
  const bool same_step =
      !run.spec.changes.empty() && run.spec.changes.back().step == run.timeline.step();
  if (!same_step && seconds_since_turn_ < seconds_between_turns) return;
  const auto [dial, value] = *std::exchange(pending_, {});
  const bool ended = player_.at_end();
  const bool drops_future =
      !run.spec.changes.empty() && run.spec.changes.back().step >= run.timeline.step();
  if (!drops_future &&
      fragment_of({player_.specs(), player_.step()}).brief().size() > longest_changed_link) {
    outbox_.notice = {
        "This run's link is full, so it can record no more changes. Restart to go on tuning.", true,
        0, Command{Verb::restart}, "Restart"};
    return;
  }
  player_.turn(selected_, dial, value);
  if (ended) play_on();
  seconds_since_turn_ = 0;
}

// Run A is the one that was there before, and is left as it was.
void Tuner::toggle_compare() {
  std::vector<RunSpec> specs{player_.first().spec};
  if (!player_.comparing()) {
    RunSpec rival = specs[0];
    rival.changes.clear();
    rival.algorithm->hooks.make_rival(rival);
    specs.push_back(std::move(rival));
  }
  rerun(std::move(specs), origin().step);
  selected_ = player_.runs().size() - 1;
}

void Tuner::tick(double seconds) {
  seconds_since_turn_ += seconds;
  flush_turn();
}

void Tuner::work_on_estimate(const OutOfTime& out_of_time) {
  if (needs_estimate()) estimate_.emplace(spec());
  if (estimate() != nullptr) estimate_->work(out_of_time);
}

const Estimate* Tuner::estimate() const {
  return estimate_ && estimate_->is_for(spec()) ? &*estimate_ : nullptr;
}

bool Tuner::busy() const {
  return pending_ || needs_estimate() || (estimate() != nullptr && estimate_->working());
}

}  // namespace stepback
