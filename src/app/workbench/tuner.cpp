#include "app/workbench/tuner.hpp"

#include <algorithm>
#include <utility>

#include "runs/link.hpp"

namespace stepback {
namespace {

constexpr double seconds_between_turns = 0.1;
// Leaves room for one more change, a long step number, and the page's own address.
constexpr std::size_t longest_changed_link = longest_link - 1024;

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
      pending_.reset();
      selected_ = player_.comparing() && command.index == 1 ? 1 : 0;
      break;
    default: return false;
  }
  return true;
}

std::vector<RunSpec> Tuner::specs_as_shown() const {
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

void Tuner::rerun(std::vector<RunSpec> specs) {
  const bool was_playing = player_.playing();
  player_.load(std::move(specs));
  pending_.reset();
  outbox_.clear_error();
  if (was_playing && !player_.at_end()) player_.play();
}

void Tuner::set_algorithm(std::string_view name, const RunSpec& subject) {
  const Algorithm& algorithm = algorithm_named(spec().problem(), name);
  std::vector<RunSpec> specs = specs_as_shown();
  for (RunSpec& each : specs) copy_shared(subject, each);
  RunSpec& changed = specs[selected_];
  // A limit means moves an attempt to one algorithm, and steps in all to another.
  if (changed.traits().limits_each_attempt != algorithm.traits.limits_each_attempt)
    changed[Key::max_steps].reset();
  changed.algorithm = &algorithm;
  // Shrinking an instance that someone made would lose part of it.
  const bool shrinks = algorithm.takes(Key::n) && changed.n() > algorithm.largest_n &&
                       changed.instance->text().empty();
  if (shrinks) {
    for (RunSpec& each : specs) each[Key::n] = algorithm.largest_n;
  }
  rerun(std::move(specs));
  if (shrinks) {
    outbox_.tell(concat("The board is now ", grouped(algorithm.largest_n), " wide, the most that ",
                        name, " takes."));
  }
}

void Tuner::set_value(Key key, double value, bool dragging) {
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

  const RunSpec source = specs[selected_];
  for (RunSpec& each : specs) {
    copy_shared(source, each);
    source.instance->follow_change(each, key);
  }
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

void Tuner::end_drag() {
  const bool resumes = std::exchange(drag_, Drag::idle) == Drag::reruns && play_after_drag_;
  if (resumes && !player_.at_end()) player_.play();
}

void Tuner::flush_turn() {
  if (!pending_) return;
  const Player::Run& run = player_.runs()[selected_];
  // A second turn at one step replaces the first, so it need not wait.
  const bool same_step =
      !run.spec.changes.empty() && run.spec.changes.back().step == run.timeline.step();
  if (!same_step && seconds_since_turn_ < seconds_between_turns) return;
  const auto [dial, value] = *std::exchange(pending_, {});
  const bool drops_future =
      !run.spec.changes.empty() && run.spec.changes.back().step >= run.timeline.step();
  if (!drops_future &&
      fragment_of({player_.specs(), player_.step()}).text().size() > longest_changed_link) {
    outbox_.notice = {
        "This run's link is full, so it can record no more changes. Restart to go on tuning.", true,
        0, Command{Verb::restart}, "Restart"};
    return;
  }
  player_.turn(selected_, dial, value);
  seconds_since_turn_ = 0;
}

void Tuner::toggle_compare() {
  std::vector<RunSpec> specs = specs_as_shown();
  if (player_.comparing()) {
    specs = {specs[selected_]};
  } else {
    RunSpec rival = specs[0];
    rival.algorithm->hooks.make_rival(rival);
    specs.push_back(rival);
  }
  rerun(std::move(specs));
  selected_ = player_.runs().size() - 1;
}

void Tuner::tick(double seconds) {
  seconds_since_turn_ += seconds;
  flush_turn();
}

void Tuner::work_on_estimate(const OutOfTime& out_of_time) {
  if (needs_estimate()) estimate_.emplace(specs_as_shown()[selected_]);
  if (estimate() != nullptr) estimate_->work(out_of_time);
}

const Estimate* Tuner::estimate() const {
  return estimate_ && estimate_->is_for(specs_as_shown()[selected_]) ? &*estimate_ : nullptr;
}

bool Tuner::busy() const {
  return pending_ || needs_estimate() || (estimate() != nullptr && estimate_->working());
}

}  // namespace stepback
