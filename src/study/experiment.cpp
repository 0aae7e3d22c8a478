#include "study/experiment.hpp"

#include <algorithm>
#include <numeric>

#include <utility>
#include "core/text.hpp"

namespace stepback {

void Experiment::Setting::summarise() {
  if (std::exchange(stale, false)) summary = Summary::of(results, spec.algorithm->takes(Key::seed));
}

Experiment::Experiment(Runner& runner, int workers, ExperimentSpec spec) : spec_(std::move(spec)) {
  Count most_runs = 0;
  for (const RunSpec& setting : spec_.settings()) {
    settings_.push_back({setting, std::vector<RunResult>(spec_.runs_of(setting))});
    most_runs = std::max(most_runs, spec_.runs_of(setting));
  }
  // The settings take turns, so that live results fill in evenly.
  for (int run = 0; run < static_cast<int>(most_runs); ++run) {
    for (int setting = 0; setting < std::ssize(settings_); ++setting) {
      if (run < std::ssize(settings_[setting].results)) order_.push_back({setting, run});
    }
  }
  std::vector<int> all(order_.size());
  std::iota(all.begin(), all.end(), 0);
  // A short link goes with every request, so that a new worker need not fail once to be told it.
  constexpr std::size_t longest_repeated = 4096;
  std::string repeated = spec_.fragment().text();
  const std::string digest = digest_of(repeated);
  const std::string briefing =
      repeated.size() > longest_repeated ? std::exchange(repeated, {}) : "";
  const auto request = [this, digest, repeated](std::span<const int> tasks) {
    std::vector<RunNumber> runs;
    for (const int task : tasks) runs.push_back(order_[task]);
    return experiment_request(digest, runs) + repeated;
  };
  crew_.emplace(
      runner, Crew::Options{workers}, static_cast<int>(all.size()), all,
      Crew::Client{request, [this](auto tasks, const Reply& reply) { take_results(tasks, reply); },
                   briefing});
}

void Experiment::take_results(std::span<const int> tasks, const Reply& reply) {
  const std::vector<RunResult> results = parse_run_results(reply.text);
  for (std::size_t i = 0; i < tasks.size(); ++i) {
    const auto [setting, run] = order_[tasks[i]];
    settings_[setting].results[run] = results.at(i);
    settings_[setting].stale = true;
  }
  runs_done_ += tasks.size();
}

void Experiment::pump(const OutOfTime& out_of_time) {
  crew_->set_paused(paused_ || cancelled_);
  crew_->pump(out_of_time);
  for (std::size_t turn = 0; turn < settings_.size(); ++turn) {
    Setting& setting = settings_[next_summary_++ % settings_.size()];
    if (!setting.stale) continue;
    setting.summarise();
    if (out_of_time()) break;
  }
}

void Experiment::set_paused(bool paused) {
  paused_ = paused;
  crew_->set_paused(paused_ || cancelled_);
}

void Experiment::set_cancelled(bool cancelled) {
  if (cancelled == std::exchange(cancelled_, cancelled)) return;
  set_paused(false);
  if (cancelled) crew_->stand_down();
}

bool Experiment::busy() const {
  return !(paused_ || cancelled_ || complete()) || std::ranges::any_of(settings_, &Setting::stale);
}

std::string Experiment::label_of(const RunSpec& setting, std::span<const Key> left_out) const {
  std::string label(spec_.algorithms.size() > 1 ? setting.algorithm->name : "");
  for (const Key key : setting.algorithm->keys) {
    const auto takes_it_too = [&](const Algorithm* other) {
      return other != setting.algorithm && other->takes(key);
    };
    const bool differs =
        spec_.list(key).size() > 1 ||
        (setting.has_own_default(key) && std::ranges::any_of(spec_.algorithms, takes_it_too));
    if (!differs || std::ranges::count(left_out, key) > 0) continue;
    label += concat(label.empty() ? "" : ", ", key == Key::n ? "N =" : parameter(key).name, ' ',
                    parameter(key).format(setting.get(key)));
  }
  return label.empty() ? std::string(setting.algorithm->name) : label;
}

}  // namespace stepback
