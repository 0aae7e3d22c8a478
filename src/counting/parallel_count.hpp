// A count in progress: the plan's tasks, shared between a runner's workers, and their running
// total.
#pragma once

#include <map>
#include <optional>

#include "counting/count_job.hpp"
#include "jobs/crew.hpp"

namespace stepback::counting {

// Every `of`th task, starting with task `index` − 1. Neighbours are alike, so the shares are even.
struct Shard {
  int index = 1;
  int of = 1;

  // Reads "2/8". Throws InputError.
  static Shard parse(std::string_view text);
  std::string text() const;
  bool holds(int task) const { return task % of == index - 1; }
  bool operator==(const Shard&) const = default;
};

struct TaskResult {
  int task;
  Tally tally;
  double seconds;
};

class ParallelCount {
 public:
  struct Options {
    Crew::Options crew;
    Shard shard;
    std::map<int, Tally> already_done;
    // Called once for each task, and before it is added to the total.
    std::function<void(std::span<const TaskResult>)> record;
  };

  struct Progress {
    Tally tally;  // with the finished borders of unfinished tasks
    Count boards = 0;
    double share = 0;
    // Unknown until some of the work has been timed.
    std::optional<double> seconds_left;
  };

  // The runner and the plan must outlive it.
  ParallelCount(Runner& runner, const Plan& plan, Options options);

  Crew& crew() { return crew_; }
  const Crew& crew() const { return crew_; }
  Progress progress() const;
  const std::string& kernel() const { return kernel_; }

 private:
  std::vector<int> tasks_to_do();
  void take_results(std::span<const int> tasks, const Reply& reply);

  const Plan& plan_;
  Options options_;
  Tally total_;
  Count boards_ = 0;
  Count borders_done_ = 0;
  Count borders_to_do_ = 0;
  std::string kernel_;
  Crew crew_;
};

// "3 s", "2 min 5 s", "4 days"
std::string duration_in_words(double seconds);

}  // namespace stepback::counting
