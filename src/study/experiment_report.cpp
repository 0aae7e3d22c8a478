#include "study/experiment_report.hpp"

#include <cmath>

#include <nlohmann/json.hpp>
#include "core/csv.hpp"
#include "core/text.hpp"
#include "runs/link.hpp"

namespace stepback {
namespace {

Json parameter_columns(const ExperimentSpec& spec, const RunSpec& setting) {
  Json given = parameters_json(setting, 0);
  Json row{{"algorithm", setting.algorithm->name}};
  for (const Parameter& column : parameters()) {
    // Scripts that read an experiment's columns by position knew nothing of this one.
    if (column.key == Key::neighbours && spec.list(column.key).empty()) continue;
    if (spec.takes(column.key)) row[column.name] = given[column.name];
  }
  return row;
}

std::string link_to_setting(ExperimentSpec spec, const RunSpec& setting) {
  spec.algorithms = {setting.algorithm};
  for (const Key key : spec.varied(*setting.algorithm)) spec.list(key) = {setting.get(key)};
  return spec.fragment().text();
}

// Checks and arcs have columns only where they are counted. Those of evaluations come last.
std::span<const Measure> measures_of(const ExperimentSpec& spec) {
  const Measure* last = find_measure(spec.subject().traits().counts_checks ? "arcs" : "cost");
  return {measures.data(), last + 1};
}

bool any_counts_boards(const ExperimentSpec& spec) {
  return std::ranges::any_of(
      spec.algorithms, [](const Algorithm* algorithm) { return algorithm->traits.counts_boards; });
}

double to_six_places(double value) { return std::round(value * 1e6) / 1e6; }

}  // namespace

Json setting_row(const ExperimentSpec& experiment, const Experiment::Setting& setting) {
  const Summary& summary = setting.summary;
  Json row = parameter_columns(experiment, experiment.run(setting.spec, 0));
  const auto figure = [&](const std::string& name, double value) {
    row[name] = summary.runs == 0 ? Json() : Json(to_six_places(value));
  };
  row["runs"] = summary.runs;
  row["solved"] = summary.solved;
  if (experiment.has_one_instance()) row["no_solution"] = summary.no_solution;
  row["gave_up"] = summary.gave_up;
  row["cut_off"] = summary.cut_off;
  row["rate"] = summary.runs == 0 ? Json() : Json(summary.rate());
  figure("rate_low", summary.rate_interval.low);
  figure("rate_high", summary.rate_interval.high);
  for (const auto& [name, counter] : measures_of(experiment)) {
    figure(concat("median_", name), summary.centre(counter).median);
    figure(concat("mean_", name), summary.centre(counter).mean);
  }
  figure("median_steps_low", summary.centre(&Counters::steps).interval.low);
  figure("median_steps_high", summary.centre(&Counters::steps).interval.high);
  row["mean_moves_solved"] =
      summary.solved == 0 ? Json() : Json(to_six_places(summary.mean_moves_solved));
  if (any_counts_boards(experiment)) {
    const Summary::Centre& boards = summary.centre(&Counters::evaluations);
    figure("median_evaluations", boards.median);
    figure("mean_evaluations", boards.mean);
    if (!setting.spec.traits().counts_boards)
      row["median_evaluations"] = row["mean_evaluations"] = nullptr;
  }
  row["link"] = link_to_setting(experiment, setting.spec);
  return row;
}

Json run_row(const ExperimentSpec& experiment, const Experiment::Setting& setting, Count run) {
  const RunSpec spec = experiment.run(setting.spec, run);
  const RunResult& result = setting.results[run];
  Json row = parameter_columns(experiment, spec);
  row["status"] = name_of(result.status);
  row["cut_off"] = result.cut_off;
  for (const auto& [name, counter] : measures_of(experiment)) row[name] = result.counters.*counter;
  if (any_counts_boards(experiment))
    row["evaluations"] = spec.traits().counts_boards ? Json(result.counters.evaluations) : Json();
  row["link"] = link_to(spec, {});
  return row;
}

std::string csv_heading(const Json& row) {
  std::string line;
  for (const auto& column : row.items()) line += column.key() + ',';
  line.back() = '\n';
  return line;
}

std::string csv_line(const Json& row) {
  std::string line;
  for (const Json& field : row) {
    if (field.is_string()) line += csv_quoted(field.get<std::string>());
    if (field.is_number()) line += exact_number(field.get<double>());
    if (field.is_boolean()) line += dumped(field);
    line += ',';
  }
  line.back() = '\n';
  return line;
}

std::function<bool(std::string&, const OutOfTime&)> csv_writer(const Experiment& experiment,
                                                               bool each_run) {
  std::string partial = experiment.complete() ? ""
                                              : concat(experiment.runs_done(), " of ",
                                                       experiment.runs_in_all(), " runs");
  return [spec = experiment.spec(), settings = experiment.settings(), each_run, partial,
          index = std::size_t{0},
          run = Count{0}](std::string& csv, const OutOfTime& out_of_time) mutable {
    while (index < settings.size()) {
      Experiment::Setting& setting = settings[index];
      if (!each_run) setting.summarise();
      if (!each_run || setting.results[run].status != Status::running) {
        Json row = each_run ? run_row(spec, setting, run) : setting_row(spec, setting);
        if (!partial.empty()) row["partial"] = partial;
        if (csv.empty()) csv = csv_heading(row);
        csv += csv_line(row);
      }
      run = each_run ? (run + 1) % setting.results.size() : 0;
      if (run == 0) ++index;
      if (out_of_time()) return false;
    }
    return true;
  };
}

std::string describe_shortfall(std::span<const Experiment::Setting> settings) {
  Count ended = 0;
  Count planned = 0;
  for (const Experiment::Setting& setting : settings) {
    ended += setting.summary.runs;
    planned += setting.results.size();
  }
  return ended == planned
             ? ""
             : concat("Part results: ", grouped(ended), " of ", plural(planned, "run"), '.');
}

std::string describe_rate(const Summary& summary) {
  const auto [low, high] = summary.rate_interval;
  if (summary.runs == 0) return "–";
  return percentage(summary.rate()) +
         (low == high ? "" : concat(" (", percentage(low), " to ", percentage(high), ')'));
}

std::string describe_median(const Summary& summary, Counter counter) {
  if (summary.runs == 0) return "–";
  const double median = summary.centre(counter).median;
  return concat(summary.median_is_floor() && counter != &Counters::cost ? "≥ " : "",
                grouped(static_cast<Count>(median)), median == std::floor(median) ? "" : ".5");
}

std::string_view unit_of(const Measure& measure) {
  return measure.counter == &Counters::evaluations ? "boards evaluated" : measure.name;
}

bool keeps_count(const Algorithm& algorithm, Counter counter) {
  if (counter == &Counters::steps) return true;
  if (counter == &Counters::checks) return algorithm.traits.counts_checks;
  if (counter == &Counters::arcs) return algorithm.traits.queues_arcs;
  if (counter == &Counters::evaluations) return algorithm.traits.counts_boards;
  if (counter == &Counters::moves || counter == &Counters::cost) return algorithm.is_local();
  return algorithm.traits.family == Family::systematic;
}

bool settles(const Experiment::Setting& setting, Counter counter) {
  const Summary& summary = setting.summary;
  return keeps_count(*setting.spec.algorithm, counter) &&
         2 * (summary.solved + summary.no_solution) > summary.runs;
}

const Experiment::Setting* least_work(const Experiment& experiment, Counter counter) {
  const Experiment::Setting* least = nullptr;
  for (const Experiment::Setting& setting : experiment.settings()) {
    if (settles(setting, counter) &&
        (least == nullptr ||
         setting.summary.centre(counter).median < least->summary.centre(counter).median))
      least = &setting;
  }
  return least;
}

std::string describe_outcome(const Summary& summary) {
  if (summary.runs == 0 || summary.rate_interval.low < summary.rate_interval.high)
    return summary.no_solution > 0 ? "no solution" : describe_rate(summary);
  return summary.solved > 0        ? "solved"
         : summary.no_solution > 0 ? "no solution"
         : summary.cut_off > 0     ? "cut off"
         : summary.gave_up > 0     ? "gave up"
                                   : "consistent";
}

std::string describe_setting(const Experiment& experiment, const Experiment::Setting& setting) {
  const Summary& summary = setting.summary;
  if (summary.runs == 0) return experiment.label_of(setting.spec) + ": no run has ended.";
  if (experiment.spec().has_one_instance()) {
    std::vector<std::string> work;
    for (const std::string_view name : {"checks", "placements", "steps"}) {
      const Counter counter = find_measure(name)->counter;
      if (keeps_count(*setting.spec.algorithm, counter))
        work.push_back(concat(name, ' ', describe_median(summary, counter)));
    }
    const bool random = setting.spec.algorithm->takes(Key::seed);
    return concat(experiment.label_of(setting.spec), ": ", describe_outcome(summary),
                  random && summary.no_solution == 0
                      ? concat(" of ", plural(summary.runs, "run"), " solved")
                      : "",
                  random ? ". Median " : "; ", listed(work, "and"), '.',
                  setting.partial() ? ' ' + describe_shortfall({&setting, 1}) : "");
  }
  return concat(
      experiment.label_of(setting.spec), ": ", grouped(summary.solved), " of ",
      plural(summary.runs, "run"), " solved, ", describe_rate(summary), ". Median steps ",
      describe_median(summary, &Counters::steps),
      setting.spec.traits().counts_boards
          ? ", and boards evaluated " + describe_median(summary, &Counters::evaluations)
          : "",
      '.',
      summary.cut_off > 0 ? concat(' ', grouped(summary.cut_off), " reached the step limit.") : "",
      setting.partial() ? ' ' + describe_shortfall({&setting, 1}) : "");
}

}  // namespace stepback
