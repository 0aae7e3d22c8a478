#include "timeline/timeline.hpp"

#include <algorithm>
#include <utility>

namespace stepback {

Timeline::Timeline(std::unique_ptr<Machine> start, std::vector<Change> changes,
                   std::size_t byte_budget)
    : current_(std::move(start)),
      changes_(std::move(changes)),
      series_(*current_),
      // A large state is quicker to replay than to copy.
      spacing_(std::max<Count>(current_->batch_size(), current_->bytes() / 16'384)),
      byte_budget_(byte_budget) {
  current_->keep_tree();
  current_->apply(changes_);
  if (started()) note_progress(*current_);
}

Timeline::Timeline(const Timeline& other)
    : current_(other.current_->clone()),
      changes_(other.changes_),
      series_(other.series_),
      checkpoints_(other.checkpoints_),
      spacing_(other.spacing_),
      byte_budget_(other.byte_budget_),
      checkpoint_bytes_(other.checkpoint_bytes_),
      solutions_(other.solutions_),
      furthest_(other.furthest_),
      end_known_(other.end_known_) {}

void Timeline::place_more() {
  current_->advance(1);
  if (!started()) return;
  series_ = Series(*current_);
  note_progress(*current_);
}

std::size_t Timeline::bytes() const {
  std::size_t total = checkpoint_bytes_ + current_->bytes() + bytes_of(checkpoints_) +
                      bytes_of(series_.buckets()) + bytes_of(changes_) + bytes_of(solutions_);
  for (const Board& solution : solutions_) total += bytes_of(solution);
  return total;
}

void Timeline::aim(Goal goal) {
  if (!started()) return;
  // Other counters stand still for many steps, so having their value may be too late already.
  const auto not_past = [&](const auto& machine) {
    return goal.counter == &Counters::steps ? machine->steps_taken() <= goal.value
                                            : !goal.met_by(machine->counts());
  };
  const auto past = std::partition_point(checkpoints_.begin() + 1, checkpoints_.end(), not_past);
  const Machine& checkpoint = **std::prev(past);
  if (!not_past(current_) || checkpoint.steps_taken() > step()) current_ = restore(checkpoint);
}

bool Timeline::pursue(Goal goal, Count steps) {
  const auto done = [&] { return current_->ended() || goal.met_by(current_->counts()); };
  if (!done() && steps > 0) run_batch(*current_, goal, steps);
  return done();
}

void Timeline::look_ahead(int batches) {
  constexpr std::size_t most_bytes_copied = 2'000'000;
  if (end_known_ || !started() || current_->bytes() > most_bytes_copied) return;
  const std::unique_ptr<Machine> scout = current_->clone();
  const Goal goal = Goal::step(step() + batches * scout->batch_size());
  // Batches can end early, and one step can take any number of them.
  for (int slow = 0; slow < batches && !scout->ended() && !goal.met_by(scout->counts());) {
    const Count work_before = scout->work_done();
    run_batch(*scout, goal, unlimited);
    if (scout->work_done() - work_before >= Machine::most_work) ++slow;
  }
}

void Timeline::turn(Dial dial, double value) {
  const Count here = step();
  std::erase_if(changes_, [&](const Change& change) {
    return change.step > here || (change.step == here && change.dial == dial);
  });
  changes_.push_back({here, dial, value});

  // The bucket around this step holds some of the dropped future, so it is recorded again.
  series_.forget_after(here);
  while (checkpoints_.back()->steps_taken() > horizon()) {
    checkpoint_bytes_ -= checkpoints_.back()->bytes();
    checkpoints_.pop_back();
  }
  current_ = restore(*checkpoints_.back());
  while (step() < here) run_batch(*current_, Goal::step(here), unlimited);
  solutions_.resize(std::min<std::size_t>(solutions_.size(), current_->counts().solutions));
  note_progress(*current_);
}

void Timeline::run_batch(Machine& machine, Goal goal, Count steps) {
  const Count from = machine.steps_taken();
  const bool is_new = from == horizon();
  const Count room =
      is_new ? std::min(series_.room(), spacing_ - from % spacing_) : horizon() - from;
  const LevelRange levels =
      machine.advance(std::min({steps, room, machine.batch_size()}), goal, changes_);
  if (is_new && machine.steps_taken() > from) record(machine, levels);
}

void Timeline::record(const Machine& machine, LevelRange levels) {
  series_.record(machine, levels);
  note_progress(machine);
}

void Timeline::note_progress(const Machine& machine) {
  furthest_ = machine.counts();
  end_known_ = machine.ended();
  if (solutions_.size() < std::min<Count>(furthest_.solutions, most_solutions)) {
    solutions_.push_back(machine.state().board);
  }
  if (furthest_.steps == checkpoints_.size() * spacing_) {
    checkpoints_.push_back(machine.clone());
    checkpoint_bytes_ += checkpoints_.back()->bytes();
  }
  // A thousand solutions of a large model are a good part of the budget.
  const std::size_t solution_bytes =
      solutions_.empty() ? 0 : solutions_.size() * bytes_of(solutions_[0]);
  while (checkpoint_bytes_ + solution_bytes > byte_budget_ && checkpoints_.size() > 1)
    thin_checkpoints();
}

void Timeline::thin_checkpoints() {
  std::size_t kept = 0;
  checkpoint_bytes_ = 0;
  for (std::size_t i = 0; i < checkpoints_.size(); i += 2) {
    checkpoint_bytes_ += checkpoints_[i]->bytes();
    checkpoints_[kept++].swap(checkpoints_[i]);
  }
  checkpoints_.resize(kept);
  spacing_ *= 2;
}

std::unique_ptr<Machine> Timeline::restore(const Machine& checkpoint) const {
  std::unique_ptr<Machine> machine = checkpoint.clone();
  machine->apply(changes_);
  return machine;
}

}  // namespace stepback
