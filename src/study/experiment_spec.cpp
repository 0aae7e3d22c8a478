#include "study/experiment_spec.hpp"

#include <algorithm>

#include <utility>
#include "core/input_error.hpp"
#include "study/subject.hpp"

namespace stepback {
namespace {

void choose_usual_lists(const Problem& problem, ExperimentSpec& spec) {
  for (const Algorithm& algorithm : problem.algorithms) {
    if (algorithm.takes(Key::variables)) spec.algorithms.push_back(&algorithm);
  }
  if (!spec.algorithms.empty()) {
    spec.list(Key::variables) = {0, 1, 2, 3};
    return;
  }
  spec.algorithms = {&algorithm_named(problem, "annealing")};
  spec.list(Key::temperature) = {1, 10, 100};
  spec.list(Key::threshold) = {0.1, 0.01, 0.001};
  spec.list(Key::decay) = {0.9, 0.99, 0.999};
}

}  // namespace

std::vector<double> parse_list(Key key, std::string_view text) {
  const Parameter& setting = parameter(key);
  std::vector<double> values;
  const auto add = [&](double value) {
    if (std::ranges::count(values, value) > 0)
      refuse(setting.name, " lists ", setting.format(value), " twice");
    if (values.size() == ExperimentSpec::most_settings)
      refuse(setting.name, " lists more than the limit of 1,000 values");
    values.push_back(value);
  };
  for (const std::string_view item : split(text, ',')) {
    const auto dots = setting.kind == Parameter::Kind::whole ? item.find("..") : item.npos;
    const double first = setting.parse(trimmed(item.substr(0, dots)));
    const double last = dots == item.npos ? first : setting.parse(trimmed(item.substr(dots + 2)));
    if (last < first) refuse("the range ", quote(item), " for ", setting.name, " runs backwards");
    for (add(first); values.back() < last;) add(values.back() + 1);
  }
  return values;
}

ExperimentSpec ExperimentSpec::take(Fragment& fields) {
  ExperimentSpec spec;
  const Problem& problem = problem_given(fields, experiment_problems());
  // Hand-placed queens suit only one N.
  Fragment own =
      problem.library.choices.empty() ? Fragment("") : take_instance_fields(problem, fields);
  spec.instance = problem.read(own);
  const std::optional<std::string> names = fields.take("algorithm");
  if (!names) choose_usual_lists(problem, spec);
  for (const std::string_view name : names ? split(*names, ',') : std::vector<std::string_view>()) {
    const Algorithm* algorithm = &algorithm_named(problem, trimmed(name));
    if (std::ranges::count(spec.algorithms, algorithm) > 0)
      refuse("algorithm lists ", algorithm->name, " twice");
    spec.algorithms.push_back(algorithm);
  }
  if (const auto runs = fields.take("runs"))
    spec.runs = static_cast<Count>(parse_whole("runs", *runs, 1, most_runs));
  if (const auto seed = fields.take("seed")) {
    spec.first_seed = static_cast<Count>(parse_whole(
        "the first seed", *seed, 0, largest_whole - static_cast<double>(spec.runs - 1)));
  }
  for (const Parameter& setting : parameters()) {
    const auto text = fields.take(setting.name);
    if (!text) continue;
    spec.list(setting.key) = parse_list(setting.key, *text);
    if (!spec.takes(setting.key) && spec.list(setting.key) != std::vector{setting.fallback}) {
      refuse("none of these algorithms takes ", setting.name);
    }
  }
  return spec;
}

Fragment ExperimentSpec::fragment() const {
  Fragment fields("experiment");
  if (has_one_instance()) add_instance_fields(fields, subject());
  std::string names;
  for (const Algorithm* algorithm : algorithms)
    names += concat(names.empty() ? "" : ",", algorithm->name);
  fields.add("algorithm", names);
  for (const Parameter& setting : parameters()) {
    if (takes(setting.key) && !list(setting.key).empty())
      fields.add(setting.name, list_text(setting.key, ","));
  }
  fields.add("runs", std::to_string(runs));
  fields.add("seed", std::to_string(first_seed));
  return fields;
}

std::string ExperimentSpec::list_text(Key key, std::string_view between) const {
  std::string text;
  for (const double value : list(key))
    text += concat(text.empty() ? "" : between, parameter(key).format(value));
  return text;
}

bool ExperimentSpec::takes(Key key) const {
  return std::ranges::any_of(algorithms,
                             [&](const Algorithm* algorithm) { return algorithm->takes(key); });
}

bool ExperimentSpec::counts_boards() const {
  return std::ranges::all_of(
      algorithms, [](const Algorithm* algorithm) { return algorithm->traits.counts_boards; });
}

std::vector<Key> ExperimentSpec::varied(const Algorithm& algorithm) const {
  std::vector<Key> keys = algorithm.keys;
  std::erase_if(keys, [&](Key key) { return list(key).size() < 2; });
  return keys;
}

std::vector<RunSpec> ExperimentSpec::settings() const {
  std::vector<RunSpec> all;
  for (const Algorithm* algorithm : algorithms) {
    std::vector<RunSpec> combined{{algorithm, instance}};
    if (!algorithm->traits.ends_by_itself) combined[0][Key::max_steps] = usual_step_limit;
    for (const Key key : algorithm->keys) {
      if (all.size() + combined.size() * std::max<std::size_t>(1, list(key).size()) >
          most_settings) {
        refuse("these lists make more than the limit of ", plural(most_settings, "setting"));
      }
      if (list(key).empty()) continue;
      for (const RunSpec& partial : std::exchange(combined, {})) {
        for (const double value : list(key)) combined.emplace_back(partial)[key] = value;
      }
    }
    all.insert(all.end(), combined.begin(), combined.end());
  }
  Count total = 0;
  for (const RunSpec& setting : all) {
    setting.validate();
    total += runs_of(setting);
  }
  if (total > most_runs)
    refuse("that is ", plural(total, "run"), " in all, and the limit is ", grouped(most_runs));
  return all;
}

RunSpec ExperimentSpec::run(RunSpec setting, Count index) const {
  setting[Key::seed] = static_cast<double>(first_seed + index);
  return setting;
}

}  // namespace stepback
