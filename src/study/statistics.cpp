#include "study/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/sorting.hpp"
#include "core/text.hpp"

namespace stepback {
namespace {

constexpr double z_95 = 1.959964;

// The ranks that hold the true median 95 times in 100, whatever the distribution.
Interval median_interval(const std::vector<double>& sorted) {
  const auto count = static_cast<double>(sorted.size());
  const auto rank = static_cast<std::size_t>(
      std::max(0.0, std::floor((count - 1 - z_95 * std::sqrt(count)) / 2)));
  return {sorted[rank], sorted[sorted.size() - 1 - rank]};
}

}  // namespace

const Measure* find_measure(std::string_view name) {
  const auto found = std::ranges::find(measures, name, &Measure::name);
  return found == measures.end() ? nullptr : &*found;
}

Interval share_interval(Count hits, Count trials) {
  if (trials == 0) return {};
  const auto n = static_cast<double>(trials);
  const auto k = static_cast<double>(hits);
  const double middle = (k + z_95 * z_95 / 2) / (n + z_95 * z_95);
  const double reach = z_95 * std::sqrt(k * (n - k) / n + z_95 * z_95 / 4) / (n + z_95 * z_95);
  return {hits == 0 ? 0 : middle - reach, hits == trials ? 1 : middle + reach};
}

Summary Summary::of(std::span<const RunResult> results, bool random) {
  Summary summary;
  for (const RunResult& result : results) {
    summary.runs += result.status != Status::running ? 1 : 0;
    summary.gave_up += result.status == Status::gave_up ? 1 : 0;
    summary.no_solution += result.status == Status::no_solution ? 1 : 0;
    summary.cut_off += result.cut_off ? 1 : 0;
    if (result.status != Status::solved) continue;
    ++summary.solved;
    summary.mean_moves_solved += static_cast<double>(result.counters.moves);
  }
  if (summary.runs == 0) return summary;
  summary.mean_moves_solved /= static_cast<double>(std::max<Count>(1, summary.solved));
  summary.rate_interval = random ? share_interval(summary.solved, summary.runs)
                                 : Interval{summary.rate(), summary.rate()};
  for (std::size_t i = 0; i < measures.size(); ++i) {
    std::vector<double> values;
    for (const RunResult& result : results) {
      if (result.status != Status::running)
        values.push_back(static_cast<double>(result.counters.*measures[i].counter));
    }
    heap_sort(values);
    summary.centres[i] = {
        (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2,
        std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size()),
        median_interval(values)};
  }
  return summary;
}

const Summary::Centre& Summary::centre(Counter counter) const {
  return centres[std::ranges::find(measures, counter, &Measure::counter) - measures.begin()];
}

std::string percentage(double share) {
  if (share > 0 && share < 0.005) return "<1%";
  if (share < 1 && share >= 0.995) return ">99%";
  return concat(std::lround(100 * share), '%');
}

}  // namespace stepback
