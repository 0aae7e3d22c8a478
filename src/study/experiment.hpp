#pragma once
// An experiment in progress. Each run's seed is fixed by its number, so the results never depend
// on which worker ran it.

#include "jobs/crew.hpp"
#include "study/experiment_job.hpp"

namespace stepback {

class Experiment {
 public:
  struct Setting {
    RunSpec spec;
    std::vector<RunResult> results;
    Summary summary;
    bool stale = false;  // the summary lags behind the results
  };

  // The runner must outlive it. Throws InputError.
  Experiment(Runner& runner, int workers, ExperimentSpec spec);

  // Collects results, hands out work, and brings summaries up to date while there is time.
  void pump(const OutOfTime& out_of_time);
  // Keeps the results so far.
  void cancel() { crew_.reset(); }
  bool cancelled() const { return !crew_; }
  bool finished() const;
  bool complete() const { return runs_done_ == order_.size(); }

  Crew& crew() { return *crew_; }
  bool paused() const { return crew_ && crew_->paused(); }
  const ExperimentSpec& spec() const { return spec_; }
  const std::vector<Setting>& settings() const { return settings_; }
  std::size_t runs_done() const { return runs_done_; }
  std::size_t runs_in_all() const { return order_.size(); }
  double seconds() const { return seconds_; }

  // What tells a setting from the others: "annealing, decay 0.99". `left_out` are not mentioned.
  std::string label_of(const RunSpec& setting, std::span<const Key> left_out = {}) const;

 private:
  void take_results(std::span<const int> tasks, const Reply& reply);

  ExperimentSpec spec_;
  std::vector<Setting> settings_;
  std::vector<RunNumber> order_;
  std::size_t runs_done_ = 0;
  std::size_t next_summary_ = 0;
  double seconds_ = 0;
  std::optional<Crew> crew_;
};

}  // namespace stepback
