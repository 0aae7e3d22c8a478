#include "study/experiment_job.hpp"

#include "jobs/words.hpp"

namespace stepback {
namespace {

class ExperimentJob : public Job {
 public:
  explicit ExperimentJob(Words request) {
    request.word();
    Fragment fields = Fragment::parse(request.word());
    spec_ = ExperimentSpec::take(fields);
    settings_ = spec_.settings();
    while (!request.empty()) runs_.push_back({request.small_number(), request.small_number()});
  }

  bool work(const OutOfTime& out_of_time) override {
    while (finished_ < runs_.size()) {
      const auto [setting, run] = runs_[finished_];
      if (!machine_) machine_ = spec_.run(settings_.at(setting), run).begin();
      machine_->advance(machine_->batch_size());
      if (machine_->ended()) finish_run();
      if (out_of_time()) break;
    }
    return finished_ == runs_.size();
  }

  std::string report() const override { return report_; }

 private:
  void finish_run() {
    const SolverState& state = machine_->state();
    const bool cut_off = state.status == Status::gave_up && state.counters.steps >= state.max_steps;
    report_ += concat(static_cast<int>(state.status), cut_off ? " 1" : " 0");
    for (const Measure& measure : measures) report_ += concat(' ', state.counters.*measure.counter);
    report_ += '\n';
    machine_.reset();
    ++finished_;
  }

  ExperimentSpec spec_;
  std::vector<RunSpec> settings_;
  std::vector<RunNumber> runs_;
  std::size_t finished_ = 0;
  std::unique_ptr<Machine> machine_;
  std::string report_;
};

}  // namespace

std::string experiment_request(const ExperimentSpec& spec, std::span<const RunNumber> runs) {
  std::string request = "experiment " + spec.fragment().text();
  for (const auto [setting, run] : runs) request += concat(' ', setting, ' ', run);
  return request;
}

std::unique_ptr<Job> make_experiment_job(std::string_view request) {
  return std::make_unique<ExperimentJob>(Words(request));
}

std::vector<RunResult> parse_run_results(std::string_view report) {
  std::vector<RunResult> results;
  for (Words words(report); !words.empty();) {
    RunResult& result =
        results.emplace_back(RunResult{static_cast<Status>(words.number()), words.number() != 0});
    for (const Measure& measure : measures) result.counters.*measure.counter = words.number();
  }
  return results;
}

}  // namespace stepback
