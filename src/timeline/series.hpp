// A run's history for charts, in a fixed number of buckets whose width doubles as they fill.
#pragma once

#include "timeline/machine.hpp"

namespace stepback {

class Series {
 public:
  struct Bucket {
    LevelRange levels;
    // As they stand after the bucket's last step.
    Count step = 0;
    Count level = 0;
    Count moves = 0;
    double temperature = 0;
    Readings readings{};
  };

  static constexpr std::size_t most_buckets = 2048;

  explicit Series(const Machine& start);

  // Bucket 0 is step 0, and bucket i ends at step i × width().
  const std::vector<Bucket>& buckets() const { return buckets_; }
  Count width() const { return width_; }
  Count last_step() const { return buckets_.back().step; }
  // The bucket that holds this step, or the last one.
  const Bucket& at(Count step) const;

  // A batch must not cross the end of a bucket.
  Count room() const { return width_ - last_step() % width_; }
  void record(const Machine& after_batch, LevelRange levels);
  // Drops every bucket that reaches past `step`.
  void forget_after(Count step);

 private:
  void halve();

  std::vector<Bucket> buckets_;
  Count width_ = 1;
};

}  // namespace stepback
