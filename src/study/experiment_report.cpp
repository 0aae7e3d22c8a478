#include "study/experiment_report.hpp"

#include <cmath>

#include <nlohmann/json.hpp>
#include "core/text.hpp"
#include "runs/link.hpp"

namespace stepback {
namespace {

Json parameter_columns(const ExperimentSpec& spec, const RunSpec& setting) {
  Json given = parameters_json(setting, 0);
  Json row{{"algorithm", setting.algorithm->name}};
  for (const Parameter& column : parameters()) {
    if (spec.takes(column.key)) row[column.name] = given[column.name];
  }
  return row;
}

std::string link_to_setting(ExperimentSpec spec, const RunSpec& setting) {
  spec.algorithms = {setting.algorithm};
  for (const Key key : spec.varied(*setting.algorithm)) spec.list(key) = {setting.get(key)};
  return spec.fragment().text();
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
  row["gave_up"] = summary.gave_up;
  row["cut_off"] = summary.cut_off;
  row["rate"] = summary.runs == 0 ? Json() : Json(summary.rate());
  figure("rate_low", summary.rate_interval.low);
  figure("rate_high", summary.rate_interval.high);
  for (const auto& [name, counter] : measures) {
    figure(concat("median_", name), summary.centre(counter).median);
    figure(concat("mean_", name), summary.centre(counter).mean);
  }
  figure("median_steps_low", summary.steps_interval.low);
  figure("median_steps_high", summary.steps_interval.high);
  row["mean_moves_solved"] =
      summary.solved == 0 ? Json() : Json(to_six_places(summary.mean_moves_solved));
  row["link"] = link_to_setting(experiment, setting.spec);
  return row;
}

Json run_row(const ExperimentSpec& experiment, const Experiment::Setting& setting, Count run) {
  const RunSpec spec = experiment.run(setting.spec, run);
  const RunResult& result = setting.results[run];
  Json row = parameter_columns(experiment, spec);
  row["status"] = name_of(result.status);
  row["cut_off"] = result.cut_off;
  for (const auto& [name, counter] : measures) row[name] = result.counters.*counter;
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
    if (field.is_string()) line += field.get<std::string>();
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

std::string describe_setting(const Experiment& experiment, const Experiment::Setting& setting) {
  const Summary& summary = setting.summary;
  if (summary.runs == 0) return experiment.label_of(setting.spec) + ": no run has ended.";
  return concat(
      experiment.label_of(setting.spec), ": ", grouped(summary.solved), " of ",
      plural(summary.runs, "run"), " solved, ", describe_rate(summary), ". Median steps ",
      describe_median(summary, &Counters::steps), '.',
      summary.cut_off > 0 ? concat(' ', grouped(summary.cut_off), " reached the step limit.") : "",
      setting.partial() ? ' ' + describe_shortfall({&setting, 1}) : "");
}

}  // namespace stepback
