#include "counting/parallel_count.hpp"

#include <cmath>

#include "core/input_error.hpp"

namespace stepback::counting {

Shard Shard::parse(std::string_view text) {
  const auto parts = split(text, '/');
  const double index = parse_number(parts[0]).value_or(0);
  const double of = parts.size() == 2 ? parse_number(parts[1]).value_or(0) : 0;
  if (index < 1 || index > of || of > 1e6 || index != std::floor(index) || of != std::floor(of)) {
    refuse("shard must be I/K, with I from 1 to K and K at most 1,000,000, not ", quote(text));
  }
  return {static_cast<int>(index), static_cast<int>(of)};
}

std::string Shard::text() const { return concat(index, '/', of); }

ParallelCount::ParallelCount(Runner& runner, const Plan& plan, Options options)
    : plan_(plan),
      options_(std::move(options)),
      crew_(runner, options_.crew, static_cast<int>(plan.tasks().size()), tasks_to_do(),
            {.request = [this](std::span<const int> tasks) { return count_request(plan_, tasks); },
             .finished = [this](std::span<const int> tasks,
                                const Reply& reply) { take_results(tasks, reply); },
             .tasks_are_alike = true}) {}

std::vector<int> ParallelCount::tasks_to_do() {
  std::vector<int> tasks;
  for (int task = 0; task < std::ssize(plan_.tasks()); ++task) {
    if (!options_.shard.holds(task)) continue;
    if (const auto done = options_.already_done.find(task); done != options_.already_done.end()) {
      total_ += done->second;
      continue;
    }
    tasks.push_back(task);
    borders_to_do_ += plan_.tasks()[task].end_border - plan_.tasks()[task].first_border;
  }
  return tasks;
}

void ParallelCount::take_results(std::span<const int> tasks, const Reply& reply) {
  const CountReport report = CountReport::parse(reply.text);
  std::vector<TaskResult> results;
  results.reserve(tasks.size());
  for (std::size_t i = 0; i < tasks.size(); ++i) {
    results.push_back(
        {tasks[i], report.tallies.at(i), reply.seconds / static_cast<double>(tasks.size())});
  }
  if (options_.record) options_.record(results);
  for (const TaskResult& result : results) total_ += result.tally;
  boards_ += report.boards;
  borders_done_ += report.borders;
  kernel_ = report.kernel;
}

ParallelCount::Progress ParallelCount::progress() const {
  Progress progress{total_, boards_};
  Count borders = borders_done_;
  for (const Crew::Worker& worker : crew_.workers()) {
    if (worker.sent.empty() || worker.sent[0].progress.empty()) continue;
    const CountReport report = CountReport::parse(worker.sent[0].progress);
    for (const Tally tally : report.tallies) progress.tally += tally;
    progress.boards += report.boards;
    borders += report.borders;
  }
  progress.share =
      crew_.finished() ? 1 : static_cast<double>(borders) / static_cast<double>(borders_to_do_);
  if (progress.share > 0) progress.seconds_left = crew_.elapsed() * (1 / progress.share - 1);
  return progress;
}

std::string duration_in_words(double seconds) {
  const auto whole = static_cast<Count>(std::round(seconds));
  if (seconds < 10) return rounded_number(seconds, 2) + " s";
  if (whole < 120) return concat(whole, " s");
  if (whole < 7200) return concat(whole / 60, " min");
  return whole < 172'800 ? concat(whole / 3600, " hours") : plural(whole / 86'400, "day");
}

}  // namespace stepback::counting
