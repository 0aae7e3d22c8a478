#pragma once
// What many runs of one setting add up to. A run that gave up counts with the work that it did.

#include <array>
#include <span>
#include <string_view>

#include "core/solver.hpp"

namespace stepback {

struct RunResult {
  Status status = Status::running;  // until it has been run
  bool cut_off = false;             // it gave up because of max-steps
  Counters counters;

  bool operator==(const RunResult&) const = default;
};

struct Measure {
  std::string_view name;
  Counter counter;
};

inline constexpr std::array<Measure, 9> measures{{{"steps", &Counters::steps},
                                                  {"tries", &Counters::tries},
                                                  {"placements", &Counters::placements},
                                                  {"backtracks", &Counters::backtracks},
                                                  {"moves", &Counters::moves},
                                                  {"cost", &Counters::cost},
                                                  {"checks", &Counters::checks},
                                                  {"arcs", &Counters::arcs},
                                                  {"evaluations", &Counters::evaluations}}};

// Null if there is none.
const Measure* find_measure(std::string_view name);

struct Interval {
  double low = 0;
  double high = 1;
};

// Wilson's 95% interval, which stays honest at 0% and 100%.
Interval share_interval(Count hits, Count trials);

struct Summary {
  struct Centre {
    double median = 0;
    double mean = 0;
    Interval interval;  // 95%, for the median
  };

  Count runs = 0;  // those that have finished
  Count solved = 0;
  Count no_solution = 0;
  Count gave_up = 0;
  Count cut_off = 0;
  Interval rate_interval;
  std::array<Centre, measures.size()> centres;
  double mean_moves_solved = 0;

  // With no randomness, one run is the whole truth, and its intervals have no width.
  static Summary of(std::span<const RunResult> results, bool random);

  double rate() const {
    return runs == 0 ? 0 : static_cast<double>(solved) / static_cast<double>(runs);
  }
  const Centre& centre(Counter counter) const;
  // Even the whole range of five runs holds the median less than 95 times in 100.
  bool has_median_interval() const { return runs >= 6; }
  // Half of the runs or more gave up, so the median says only that a solution takes longer.
  bool median_is_floor() const { return runs > 0 && 2 * gave_up >= runs; }
};

// 0.1412 is "14%", and only 0 and 1 are "0%" and "100%".
std::string percentage(double share);

}  // namespace stepback
