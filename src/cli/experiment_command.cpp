#include <algorithm>

#include <nlohmann/json.hpp>
#include "cli/commands.hpp"
#include "core/input_error.hpp"
#include "counting/kernel.hpp"
#include "jobs/thread_runner.hpp"
#include "study/count_spec.hpp"
#include "study/experiment_report.hpp"
#include "study/jobs.hpp"
#include "study/textbook.hpp"

namespace stepback::cli {
namespace {

using Table = std::vector<std::vector<std::string>>;

// The first column is aligned to the left, and the others to the right.
void print_table(const Table& table) {
  const auto width_of = [](const std::string& text) {
    return std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xC0U) != 0x80; });
  };
  std::vector<std::ptrdiff_t> widths(table[0].size());
  for (const auto& row : table) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], width_of(row[i]));
  }
  for (const auto& row : table) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - width_of(row[i]), ' ');
      print(i == 0 ? row[i] + padding : concat("   ", padding, row[i]));
    }
    print("\n");
  }
}

void print_work(const Experiment& experiment) {
  Table table{{"setting", "outcome", "checks", "placements", "backtracks", "steps"}};
  for (const Experiment::Setting& setting : experiment.settings()) {
    table.push_back({experiment.label_of(setting.spec), describe_outcome(setting.summary)});
    for (std::size_t column = 2; column < table[0].size(); ++column) {
      const Counter counter = find_measure(table[0][column])->counter;
      table.back().push_back(keeps_count(*setting.spec.algorithm, counter)
                                 ? describe_median(setting.summary, counter)
                                 : "–");
    }
  }
  print_table(table);
  print_line("Cut off: gave up at max-steps. ≥ marks a search that gave up.");
  if (experiment.spec().takes(Key::seed)) {
    print_line(concat(
        "A local search shows the share solved, with its 95% interval, and the medians of ",
        plural(experiment.spec().runs, "run"), ". Seeds from ", experiment.spec().first_seed));
  }
  print_line("Link: " + experiment.spec().fragment().text());
}

void print_summaries(const Experiment& experiment) {
  if (experiment.spec().has_one_instance()) return print_work(experiment);
  Table table{{"setting", "runs", "solved (95% interval)", "gave up", "cut off", "median steps"}};
  const bool by_boards = experiment.spec().needs_fair_measure();
  if (by_boards) table[0].emplace_back("median boards evaluated");
  for (const Experiment::Setting& setting : experiment.settings()) {
    const Summary& summary = setting.summary;
    table.push_back({experiment.label_of(setting.spec), grouped(summary.runs),
                     describe_rate(summary), grouped(summary.gave_up), grouped(summary.cut_off),
                     describe_median(summary, &Counters::steps)});
    if (by_boards) table.back().push_back(describe_median(summary, &Counters::evaluations));
  }
  print_table(table);
  print_line("Cut off: gave up at max-steps. ≥ marks a median where most runs gave up.");
  print_line(concat("Seeds from ", experiment.spec().first_seed));
  print_line("Link: " + experiment.spec().fragment().text());
}

void print_rows(const Experiment& experiment, const Arguments& arguments) {
  bool first = true;
  const auto print_row = [&](const Json& row) {
    stop_if_interrupted();
    if (arguments.has("json")) {
      print_line(dumped(row));
    } else if (arguments.has("csv")) {
      print((std::exchange(first, false) ? csv_heading(row) : "") + csv_line(row));
    } else {
      print_line(concat(row["link"].get<std::string>(), "  ", row["status"].get<std::string>(),
                        " after ", plural(row["steps"].get<Count>(), "step")));
    }
  };
  for (const Experiment::Setting& setting : experiment.settings()) {
    if (!arguments.has("each")) print_row(setting_row(experiment.spec(), setting));
    for (Count run = 0; arguments.has("each") && run < setting.results.size(); ++run)
      print_row(run_row(experiment.spec(), setting, run));
  }
}

}  // namespace

ExitStatus experiment_command(const Arguments& arguments) {
  if (arguments.has("json") && arguments.has("csv")) refuse("choose one of --json and --csv");
  Fragment fields = fields_with_model(arguments);
  if (!arguments.has("seed")) fields.add("seed", std::to_string(arguments.seed()));
  ThreadRunner runner(job_factory(counting::portable_kernel));
  Experiment experiment(runner, arguments.threads(), ExperimentSpec::take(fields));
  work_until_finished(experiment.crew(), runner, [&] {
    return concat(grouped(experiment.runs_done()), " of ", plural(experiment.runs_in_all(), "run"));
  });
  experiment.pump([] { return false; });
  if (arguments.has("json") || arguments.has("csv") || arguments.has("each")) {
    print_rows(experiment, arguments);
  } else {
    print_summaries(experiment);
  }
  return success;
}

ExitStatus textbook_command(const Arguments& arguments) {
  ThreadRunner runner(job_factory(counting::portable_kernel));
  Textbook textbook(runner, arguments.threads());
  for (Progress progress; !textbook.finished(); runner.wait()) {
    textbook.pump([] { return false; });
    progress.update([&] { return percentage(textbook.progress()); });
  }
  for (const Textbook::Figure& figure : textbook.figures()) {
    print_line(arguments.has("json")
                   ? dumped(figure_json(figure))
                   : concat(figure.title, ": published ", figure.as_published, ", measured ",
                            figure.measured, "\n  ", figure.definition, " (", figure.source,
                            ")\n  ", figure.comparison));
  }
  return success;
}

}  // namespace stepback::cli
