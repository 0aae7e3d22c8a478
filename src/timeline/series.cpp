#include "timeline/series.hpp"

#include <algorithm>

namespace stepback {
namespace {

Series::Bucket sample(const Machine& machine, LevelRange levels) {
  return {levels,
          machine.steps_taken(),
          machine.current_level(),
          machine.counts().moves,
          machine.current_temperature(),
          machine.current_readings()};
}

Series::Bucket joined(const Series::Bucket& earlier, Series::Bucket later) {
  later.levels = {std::min(earlier.levels.low, later.levels.low),
                  std::max(earlier.levels.high, later.levels.high)};
  return later;
}

}  // namespace

Series::Series(const Machine& start)
    : buckets_{sample(start, {start.current_level(), start.current_level()})} {}

const Series::Bucket& Series::at(Count step) const {
  return buckets_[(std::min(step, last_step()) + width_ - 1) / width_];
}

void Series::record(const Machine& after_batch, LevelRange levels) {
  const Bucket batch = sample(after_batch, levels);
  if (room() == width_) {
    // Doubling for the very last one would waste half of the room.
    if (buckets_.size() == most_buckets) buckets_.reserve(most_buckets + 1);
    buckets_.push_back(batch);
  } else {
    buckets_.back() = joined(buckets_.back(), batch);
  }
  if (last_step() == most_buckets * width_) halve();
}

void Series::forget_after(Count step) {
  while (last_step() > step) buckets_.pop_back();
}

void Series::halve() {
  for (std::size_t i = 1; i <= most_buckets / 2; ++i) {
    buckets_[i] = joined(buckets_[2 * i - 1], buckets_[2 * i]);
  }
  buckets_.resize(most_buckets / 2 + 1);
  width_ *= 2;
}

}  // namespace stepback
