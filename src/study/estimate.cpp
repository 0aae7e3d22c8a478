#include "study/estimate.hpp"

#include "core/schedule.hpp"

namespace stepback {

Count steps_allowed(const RunSpec& spec) {
  Schedule schedule{spec.get(Key::temperature), spec.get(Key::threshold), spec.get(Key::decay)};
  Count step = 0;
  for (const Change& change : spec.changes) {
    // A change at the very step where it would stop still counts.
    if (step + schedule.steps_allowed() < change.step) break;
    schedule.cool(change.step - step);
    step = change.step;
    (change.dial == Dial::threshold ? schedule.threshold : schedule.decay) = change.value;
  }
  return step + schedule.steps_allowed();
}

Estimate::Estimate(RunSpec setting) : setting_(std::move(setting)) {}

bool Estimate::is_for(RunSpec setting) const {
  setting[Key::seed] = setting_.values[static_cast<std::size_t>(Key::seed)];
  return setting == setting_;
}

// Nobody asked for this work, so it stops after a second or so. The run in hand is never dropped,
// since that would favour the short ones.
bool Estimate::working() const {
  constexpr Count most_runs = 200;
  constexpr Count most_steps = 10'000'000;
  return machine_ || (runs_ < most_runs && steps_ < most_steps);
}

void Estimate::work(const OutOfTime& out_of_time) {
  while (working()) {
    if (!machine_) {
      setting_[Key::seed] = static_cast<double>(runs_ + 1);
      machine_ = setting_.start();
    }
    machine_->advance(machine_->batch_size(), {}, setting_.changes);
    if (machine_->ended()) {
      ++runs_;
      solved_ += machine_->counts().solutions;
      steps_ += machine_->steps_taken();
      machine_.reset();
    }
    if (out_of_time()) return;
  }
}

}  // namespace stepback
