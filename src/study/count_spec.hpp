// The settings of a count, as flags and links give them.
#pragma once

#include "counting/count_job.hpp"
#include "runs/fragment.hpp"
#include "runs/report.hpp"

namespace stepback {

struct CountSpec {
  static constexpr int most_threads = 1024;

  int n = 17;
  std::optional<int> threads;
  std::optional<int> task_queens;
  bool stealing = true;

  // Takes n, threads, task-queens and stealing. Throws InputError.
  static CountSpec take(Fragment& fields);
  Fragment fragment() const;
  int queens() const { return task_queens.value_or(counting::Plan::usual_queens(n)); }
  bool operator==(const CountSpec&) const = default;
};

Json count_report(int n, counting::Tally tally, double seconds);

}  // namespace stepback
