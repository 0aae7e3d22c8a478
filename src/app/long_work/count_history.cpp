#include "app/long_work/count_history.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/input_error.hpp"
#include "runs/snapshot.hpp"

namespace stepback {

void CountHistory::add(FinishedCount count) {
  counts_.insert(counts_.begin(), std::move(count));
  trim();
}

// The quickest of the older half go, since they are the easiest to count again.
void CountHistory::trim() {
  while (counts_.size() > capacity) {
    counts_.erase(std::ranges::min_element(counts_.begin() + capacity / 2, counts_.end(), {},
                                           &FinishedCount::seconds));
  }
}

Json CountHistory::json() const {
  Json saved = Json::array();
  for (const auto& [name, settings, tally, seconds, speed_up] : counts_) {
    saved.push_back({{"name", name},
                     {"link", settings.fragment().text()},
                     {"count", tally.solutions},
                     {"distinct", tally.distinct},
                     {"seconds", seconds},
                     {"speed_up", speed_up.value_or(0)}});
  }
  return saved;
}

void CountHistory::merge(const Json& saved) {
  std::vector<FinishedCount> merged = counts_;
  for (const Json& entry : saved) {
    Fragment link = Fragment::parse(entry.at("link").get<std::string>());
    FinishedCount count{entry.at("name").get<std::string>(),
                        CountSpec::take(link),
                        {count_of(entry.at("count")), count_of(entry.at("distinct"))},
                        entry.at("seconds").get<double>()};
    if (const auto speed_up = entry.at("speed_up").get<double>(); speed_up > 0)
      count.speed_up = speed_up;
    if (!count.settings.threads || count.seconds < 0 || count.seconds > largest_whole)
      refuse("a saved count is damaged");
    // A count that was brought back by its settings may have been run again under its old name.
    const auto is_same = [&](const FinishedCount& other) {
      return other.name == count.name && other.seconds == count.seconds;
    };
    if (std::ranges::none_of(merged, is_same)) merged.push_back(std::move(count));
  }
  counts_ = std::move(merged);
  trim();
}

const FinishedCount* CountHistory::find(std::string_view name) const {
  const auto found = std::ranges::find(counts_, name, &FinishedCount::name);
  return found == counts_.end() ? nullptr : &*found;
}

}  // namespace stepback
