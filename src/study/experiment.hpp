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

    void summarise();
    bool partial() const { return summary.runs < results.size(); }
  };

  // The runner must outlive it. Throws InputError.
  Experiment(Runner& runner, int workers, ExperimentSpec spec);

  // Collects results, hands out work, and brings summaries up to date while there is time.
  void pump(const OutOfTime& out_of_time);
  void set_paused(bool paused);
  // Keeps the results so far, and can go on from them.
  void set_cancelled(bool cancelled);
  // Lets another have the runner, and stops the clock, until it is next pumped.
  void set_aside() { crew_->set_paused(true); }

  bool complete() const { return runs_done_ == order_.size(); }
  bool cancelled() const { return cancelled_; }
  bool paused() const { return paused_ && !cancelled_ && !complete(); }
  // It has runs to do now, or summaries to bring up to date.
  bool busy() const;
  bool finished() const { return !busy() && !paused(); }

  Crew& crew() { return *crew_; }
  const ExperimentSpec& spec() const { return spec_; }
  const std::vector<Setting>& settings() const { return settings_; }
  std::size_t runs_done() const { return runs_done_; }
  std::size_t runs_in_all() const { return order_.size(); }
  double seconds() const { return crew_->elapsed(); }

  // What tells a setting from the others: "annealing, decay 0.99". `left_out` are not mentioned.
  std::string label_of(const RunSpec& setting, std::span<const Key> left_out = {}) const;

 private:
  void take_results(std::span<const int> tasks, const Reply& reply);

  ExperimentSpec spec_;
  std::vector<Setting> settings_;
  std::vector<RunNumber> order_;
  std::size_t runs_done_ = 0;
  std::size_t next_summary_ = 0;
  bool paused_ = false;
  bool cancelled_ = false;
  std::optional<Crew> crew_;
};

}  // namespace stepback
