// The results of finished counts, which outlast the counts themselves.
#pragma once

#include "study/count_spec.hpp"

namespace stepback {

struct FinishedCount {
  std::string name;
  CountSpec settings;  // with nothing left to a default
  counting::Tally tally;
  double seconds;
  std::optional<double> speed_up;
};

class CountHistory {
 public:
  static constexpr std::size_t capacity = 20;

  void add(FinishedCount count);
  Json json() const;
  // Adds those that it lacks, as older ones. If it throws, nothing has changed.
  void merge(const Json& saved);

  // The newest first.
  const std::vector<FinishedCount>& counts() const { return counts_; }
  const FinishedCount* find(std::string_view name) const;

 private:
  void trim();

  std::vector<FinishedCount> counts_;
};

}  // namespace stepback
