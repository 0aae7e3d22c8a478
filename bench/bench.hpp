// Each benchmark prints lines for people. Speeds are ratios between things timed in turn in one
// run.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <functional>
#include <vector>

#include "core/text.hpp"

namespace stepback::bench {

inline double seconds_for(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

inline double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

inline std::string number(double value) { return rounded_number(value, 3); }
inline void report(const auto&... parts) { std::puts(concat("  ", parts...).c_str()); }

void backtracking();
void swap_annealing();
void seeking();
void seeking_populations();
void seeking_models();
void reading_models();
// Prints the median seconds of ours and of the baseline.
void million();
// Prints the count and the seconds that it took.
void plain_count(int n);

}  // namespace stepback::bench
