#include "app/workbench/player.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include "core/input_error.hpp"

namespace stepback {
namespace {

// With the allocator's overhead, this keeps a timeline well inside 64 MB.
constexpr std::size_t checkpoint_budget = std::size_t{48} << 20U;
constexpr int look_ahead_batches = 20;

bool just_rose(const Event& event, Counter counter) {
  const bool goes_back = event.action == Action::take_back || event.action == Action::jump;
  if (counter == &Counters::backtracks) return goes_back;
  if (counter == &Counters::moves) return event.action == Action::move;
  if (counter == &Counters::generations) return event.outcome != Outcome::open;
  return event.outcome == Outcome::solution && !goes_back;
}

Counter counter_of(Verb jump) {
  if (jump == Verb::jump_generation) return &Counters::generations;
  return jump == Verb::jump_solution ? &Counters::solutions : &Counters::backtracks;
}

}  // namespace

std::span<const Board> Player::Run::solutions() const {
  const std::span<const Board> known(timeline.solutions());
  return known.first(std::min<Count>(known.size(), machine().counts().solutions));
}

Findings Player::Run::findings() const {
  const std::span<const Board> known(timeline.solutions());
  return {known.first(std::min<Count>(known.size(), most_found)), most_found,
          spec.is_on(Key::all) ? ending : Status::running};
}

void Player::load(std::vector<RunSpec> specs) {
  std::vector<Run> fresh;
  for (RunSpec& spec : specs) {
    if (spec.n() > largest_n)
      refuse("the app shows at most ", grouped(largest_n), ' ', spec.problem().noun, "; stepback ",
             spec.problem().name, " takes more");
    Timeline timeline(spec.begin(), spec.changes, checkpoint_budget / specs.size());
    fresh.push_back({std::move(spec), std::move(timeline)});
  }
  start_afresh(std::move(fresh));
}

void Player::load(RunSpec spec, std::unique_ptr<Machine> start, decltype(Run::narrator) narrator) {
  std::vector<Run> fresh;
  fresh.push_back({std::move(spec), Timeline(std::move(start), {}, checkpoint_budget)});
  fresh[0].narrator = std::move(narrator);
  start_afresh(std::move(fresh));
}

void Player::start_afresh(std::vector<Run> runs) {
  runs_ = std::move(runs);
  goal_.reset();
  playing_ = false;
  needs_look_ahead_ = true;
}

void Player::rearrange(const std::shared_ptr<const Instance>& instance) {
  if (instance->text() != first().spec.instance->text()) return;
  for (Run& run : runs_) run.spec.instance = instance;
}

std::vector<RunSpec> Player::specs() const {
  std::vector<RunSpec> all;
  all.reserve(runs_.size());
  for (const Run& run : runs_) all.push_back(run.spec);
  return all;
}

Count Player::step() const {
  return std::max(runs_.front().timeline.step(), runs_.back().timeline.step());
}

Count Player::horizon() const {
  return std::max(runs_.front().timeline.horizon(), runs_.back().timeline.horizon());
}

bool Player::end_known() const {
  return runs_.front().timeline.end_known() && runs_.back().timeline.end_known();
}

bool Player::at_end() const {
  return runs_.front().machine().ended() && runs_.back().machine().ended();
}

std::optional<Count> Player::destination() const {
  if (!goal_ || goal_->counter != &Counters::steps) return {};
  if (end_known()) return std::min(goal_->value, horizon());
  return goal_->value == unlimited ? std::nullopt : std::optional(goal_->value);
}

void Player::handle(const Command& command) {
  const auto count = static_cast<Count>(std::clamp(command.number, 0.0, largest_whole));
  switch (command.verb) {
    case Verb::toggle_play: playing_ || (seeking() && !starting()) ? pause() : play(); break;
    case Verb::play: play(); break;
    case Verb::pause: pause(); break;
    case Verb::step: step_forward(); break;
    case Verb::back: step_back(); break;
    case Verb::finish: seek({}); break;
    case Verb::seek: seek(Goal::step(count)); break;
    case Verb::seek_solution: seek({&Counters::solutions, count}); break;
    case Verb::jump_backtrack:
    case Verb::jump_solution:
    case Verb::jump_generation: {
      const Counter counter = counter_of(command.verb);
      if (can_jump(counter, command.index > 0)) jump(counter, command.index > 0);
      break;
    }
    case Verb::set_speed: set_speed(command.number); break;
    case Verb::set_moves_only: moves_only_ = command.index != 0; break;
    default: break;
  }
}

void Player::play() {
  if (at_end() && !seeking()) seek(Goal::step(0));
  playing_ = true;
  steps_owed_ = 1;  // the first step should not wait for a slow speed
}

void Player::pause() {
  playing_ = false;
  settle();
}

void Player::recall(Count solutions, Status ending) {
  runs_[0].most_found = solutions;
  runs_[0].ending = ending;
}

void Player::set_speed(double steps_a_second) {
  speed_ = std::clamp(steps_a_second, 1.0, top_speed);
}

void Player::seek(Goal goal) {
  if (runs_.size() > 1 && goal.counter != &Counters::steps) return;
  playing_ = false;
  goal_ = goal;
  for (Run& run : runs_) {
    const bool waits_at_end = run.machine().ended() && run.timeline.step() <= goal.value;
    if (!waits_at_end || goal.counter != &Counters::steps) run.timeline.aim(goal);
  }
}

bool Player::counts_moves() const {
  return moves_only_ && runs_.size() == 1 && first().spec.traits().cools;
}

void Player::step_forward() {
  if (counts_moves()) {
    jump(&Counters::moves, true);
  } else {
    seek(Goal::step(destination().value_or(step()) + 1));
  }
}

void Player::step_back() {
  if (counts_moves()) {
    seek({&Counters::moves, previous_rise(&Counters::moves)});
  } else {
    seek(Goal::step(std::max<Count>(destination().value_or(step()), 1) - 1));
  }
}

Count Player::previous_rise(Counter counter) const {
  const SolverState& state = first().machine().state();
  return state.counters.*counter - (just_rose(state.last, counter) ? 1 : 0);
}

bool Player::can_jump(Counter counter, bool forward) const {
  const bool by_generation = counter == &Counters::generations;
  if (runs_.size() > 1 || (by_generation && !first().spec.traits().keeps_population)) return false;
  // The start is a generation too.
  if (!forward) return by_generation ? step() > 0 : previous_rise(counter) > 0;
  const Timeline& timeline = first().timeline;
  return !timeline.end_known() || timeline.furthest().*counter > timeline.now().counts().*counter;
}

void Player::jump(Counter counter, bool forward) {
  if (forward) {
    seek({counter, first().machine().counts().*counter + 1});
  } else if (can_jump(counter, false)) {
    seek({counter, previous_rise(counter)});
  }
}

void Player::turn(std::size_t run, Dial dial, double value) {
  Run& turned = runs_[run];
  turned.timeline.turn(dial, value);
  turned.spec.changes = turned.timeline.changes();
  needs_look_ahead_ = true;
  if (!goal_) settle();
}

// Stops where it is, once a run that lags has caught up with the other.
void Player::settle() {
  const Count here = step();
  const auto lags = [&](const Run& run) {
    return run.timeline.step() < here && !run.machine().ended();
  };
  goal_ = std::ranges::any_of(runs_, lags) ? std::optional(Goal::step(here)) : std::nullopt;
}

void Player::tick(double seconds, const OutOfTime& out_of_time) {
  for (Run& run : runs_) {
    while (!run.timeline.started()) {
      run.timeline.place_more();
      if (out_of_time()) return;
    }
  }

  if (goal_) {
    if (pursue(*goal_, out_of_time)) goal_.reset();
  } else if (playing_) {
    steps_owed_ += speed_ * seconds;
    const double whole = std::floor(steps_owed_);
    // Steps that the frame has no time for are forgiven, not owed.
    steps_owed_ -= whole;
    const Counter counter = counts_moves() ? &Counters::moves : &Counters::steps;
    const Count from = counts_moves() ? first().machine().counts().moves : step();
    pursue({counter, from + static_cast<Count>(whole)}, out_of_time);
    if (at_end()) playing_ = false;
  }
  for (Run& run : runs_) {
    run.most_found = std::max(run.most_found, run.machine().counts().solutions);
    if (run.machine().ended()) run.ending = run.machine().state().status;
  }
  if (looks_ahead_ && std::exchange(needs_look_ahead_, false)) {
    for (Run& run : runs_) run.timeline.look_ahead(look_ahead_batches);
  }
}

bool Player::pursue(Goal goal, const OutOfTime& out_of_time) {
  const auto done = [&](const Run& run) {
    return run.machine().ended() || goal.met_by(run.machine().counts());
  };
  while (!std::ranges::all_of(runs_, done)) {
    // Two runs move in step, so that they show the same moment whenever time runs out.
    Count next = unlimited;
    for (const Run& run : runs_) {
      if (!done(run)) next = std::min(next, run.timeline.step() + run.machine().batch_size());
    }
    for (Run& run : runs_) {
      while (!done(run) && run.timeline.step() < next) {
        const Count before = run.timeline.step();
        const Count work_before = run.machine().work_done();
        run.timeline.pursue(goal, next - before);
        const bool was_slow = run.timeline.step() == before ||
                              run.machine().work_done() - work_before >= Machine::most_work;
        if (was_slow && out_of_time()) return std::ranges::all_of(runs_, done);
      }
    }
    if (out_of_time()) return std::ranges::all_of(runs_, done);
  }
  return true;
}

}  // namespace stepback
