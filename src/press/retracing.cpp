#include "press/retracing.hpp"

#include "runs/link.hpp"

namespace stepback::press {
namespace {

bool is_finest_at(const Series& series, Count step) {
  return series.width() == 1 || step >= series.width() * (Series::most_buckets / 2);
}

}  // namespace

bool Retracing::advance(const RunSpec& spec, const Timeline& played, const OutOfTime& out_of_time) {
  if (is_finest_at(played.series(), played.step())) {
    again_.reset();
    return true;
  }
  if (!serves(spec, played)) {
    run_ = fragment_of({{spec}}).brief();
    // It never goes back, so it needs no checkpoints.
    again_.emplace(spec.begin(), spec.changes, 0);
  }
  while (!again_->started() || !again_->pursue(Goal::step(played.step()))) {
    if (!again_->started()) again_->place_more();
    if (out_of_time()) return false;
  }
  return true;
}

const Series* Retracing::history(const RunSpec& spec, const Timeline& played) const {
  return serves(spec, played) && again_->started() && again_->horizon() >= played.step()
             ? &again_->series()
             : nullptr;
}

bool Retracing::serves(const RunSpec& spec, const Timeline& played) const {
  return again_ && is_finest_at(again_->series(), played.step()) &&
         run_ == fragment_of({{spec}}).brief();
}

}  // namespace stepback::press
