#include "study/count_spec.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

namespace stepback {

CountSpec CountSpec::take(Fragment& fields) {
  CountSpec spec;
  if (const auto n = fields.take("n"))
    spec.n = static_cast<int>(parse_whole("N for counting", *n, 1, counting::largest_n));
  if (const auto threads = fields.take("threads"))
    spec.threads = parse_whole("threads", *threads, 1, most_threads);
  if (const auto queens = fields.take("task-queens"))
    spec.task_queens = parse_whole("task-queens", *queens, 1, 5);
  if (fields.has("stealing")) spec.stealing = fields.take_flag("stealing");
  return spec;
}

Fragment CountSpec::fragment() const {
  Fragment fields("count");
  fields.add("n", std::to_string(n));
  if (threads) fields.add("threads", std::to_string(*threads));
  if (task_queens) fields.add("task-queens", std::to_string(*task_queens));
  if (!stealing) fields.add("stealing", "0");
  return fields;
}

Json count_report(int n, counting::Tally tally, double seconds) {
  return {{"n", n},
          {"count", tally.solutions},
          {"distinct", tally.distinct},
          {"seconds", std::round(seconds * 1e6) / 1e6}};
}

}  // namespace stepback
