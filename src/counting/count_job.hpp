// What a worker does with a request to count.
#pragma once

#include "counting/kernel.hpp"
#include "counting/plan.hpp"
#include "jobs/runner.hpp"

namespace stepback::counting {

struct Tally {
  Count solutions = 0;
  Count distinct = 0;

  void operator+=(Tally more) {
    solutions += more.solutions;
    distinct += more.distinct;
  }
  bool operator==(const Tally&) const = default;
};

struct CountReport {
  Count boards = 0;   // partial boards tried: the measure of work
  Count borders = 0;  // searched to the end
  std::string kernel;
  std::vector<Tally> tallies;  // one for each task that has been started

  static CountReport parse(std::string_view text);
};

// With `most_boards`, the job stops early and its tallies mean nothing: it is only a speed trial.
std::string count_request(const Plan& plan, std::span<const int> tasks,
                          Count most_boards = unlimited);
std::unique_ptr<Job> make_count_job(std::string_view request, const Kernel& kernel);

}  // namespace stepback::counting
