#include "app/experiment_screen.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>
#include "app/workbench/player.hpp"
#include "core/input_error.hpp"
#include "problems/table.hpp"
#include "study/experiment_report.hpp"

namespace stepback {
namespace {

Prompt list_prompt(const ExperimentSpec& spec, const Parameter& setting) {
  if (setting.key == Key::seed) {
    return {"First seed", "The runs of each setting take seeds that rise from this one.",
            std::to_string(spec.first_seed)};
  }
  std::vector<std::string> names;
  names.reserve(setting.choices.size());
  for (const auto& choice : setting.choices) names.emplace_back(choice.name);
  const std::string form =
      !names.empty() ? concat("List ", listed(names, "or"), ", or both with a comma between")
      : setting.kind == Parameter::Kind::whole
          ? "List values with commas between, such as 10,100,1000, or a range such as 4..12"
          : "List values with commas between";
  return {std::string(setting.label),
          concat(setting.help, ". ", form, ". Leave it empty for the default."),
          spec.list_text(setting.key)};
}

void check_fits_app(const ExperimentSpec& spec) {
  const auto at_most = [](Count amount, Count limit, std::string_view what) {
    if (amount > limit)
      refuse("the app takes at most ", grouped(limit), ' ', what, ", not ", grouped(amount),
             "; stepback experiment takes more");
  };
  const std::vector<RunSpec> settings = spec.settings();
  at_most(settings.size(), ExperimentScreen::most_settings, "settings");
  at_most(spec.runs, ExperimentScreen::most_runs_a_setting, "runs of a setting");
  Count runs = 0;
  for (const RunSpec& setting : settings) {
    at_most(setting.n(), Player::largest_n, setting.problem().noun);
    runs += spec.runs_of(setting);
  }
  at_most(runs, ExperimentScreen::most_runs, "runs in all");
}

}  // namespace

ExperimentScreen::ExperimentScreen(const Services& services, Outbox& outbox)
    : ScreenState("experiment"),
      outbox_(outbox),
      runner_(services.make_runner()),
      workers_(services.workers()) {}

// A file being prepared may keep the experiment for longer than its runner lives.
ExperimentScreen::~ExperimentScreen() {
  if (experiment_) experiment_->cancel();
}

void ExperimentScreen::open(Fragment& link) {
  const std::string view = link.take("view").value_or("heat");
  const auto named = std::ranges::find(experiment_view_names, view);
  if (named == experiment_view_names.end())
    refuse("view must be heat, work, lengths or table, not ", quote(view));
  const ExperimentSpec spec = ExperimentSpec::take(link);
  link.refuse_leftovers();
  // Coming back from one of its runs should not throw the results away.
  const bool same = experiment_ && experiment_->complete() &&
                    experiment_->spec().fragment().text() == spec.fragment().text();
  if (!same) start(spec);
  view_ = static_cast<ExperimentView>(named - experiment_view_names.begin());
}

void ExperimentScreen::show() {
  Fragment usual(name());
  if (!experiment_) open(usual);
}

void ExperimentScreen::start(const ExperimentSpec& spec) {
  // Reading it back applies every check that a link gets.
  Fragment fields = spec.fragment();
  ExperimentSpec::take(fields);
  check_fits_app(spec);
  if (experiment_) experiment_->cancel();
  experiment_ = std::make_shared<Experiment>(*runner_, workers_, spec);
  outbox_.clear_error();
}

void ExperimentScreen::handle(const Command& command) {
  ExperimentSpec spec = experiment_->spec();
  switch (command.verb) {
    case Verb::toggle_play:
      if (under_way() && !experiment_->cancelled()) {
        experiment_->crew().set_paused(!experiment_->paused());
        break;
      }
      // The same seeds would only give the same results.
      if (experiment_->complete()) spec.first_seed += spec.runs;
      start(spec);
      break;
    case Verb::restart: experiment_->cancel(); break;
    case Verb::set_algorithm: toggle_algorithm(command.text); break;
    case Verb::set_list:
      if (const auto key = key_at(command.index)) set_list(*key, command.text);
      break;
    case Verb::ask:
      if (const auto key = key_at(command.number); key && command.asks(Question::list))
        ask_for_list(*key);
      break;
    case Verb::set_runs:
      spec.runs = static_cast<Count>(std::clamp(command.number, 1.0, largest_whole));
      start(spec);
      break;
    case Verb::set_view:
      if (command.index >= 0 && command.index < std::ssize(experiment_view_names))
        view_ = static_cast<ExperimentView>(command.index);
      break;
    case Verb::export_table: export_csv(command.index != 0); break;
    case Verb::export_picture:
      outbox_.effects.push_back(
          {Effect::Kind::save_picture, "",
           concat("experiment-", experiment_view_names[static_cast<int>(view_)], ".png")});
      break;
    default: break;
  }
}

void ExperimentScreen::set_list(Key key, std::string_view text) {
  ExperimentSpec spec = experiment_->spec();
  if (key == Key::seed) {
    spec.first_seed = static_cast<Count>(parameter(key).parse(trimmed(text)));
  } else {
    spec.list(key) = trimmed(text).empty() ? std::vector<double>() : parse_list(key, text);
  }
  start(spec);
}

void ExperimentScreen::ask_for_list(Key key) {
  outbox_.prompt = list_prompt(experiment_->spec(), parameter(key));
  outbox_.prompt->take = [this, key](const std::string& text) { set_list(key, text); };
}

void ExperimentScreen::toggle_algorithm(std::string_view name) {
  ExperimentSpec spec = experiment_->spec();
  const Algorithm* algorithm = &algorithm_named(usual_problem(), name);
  if (std::erase(spec.algorithms, algorithm) == 0) spec.algorithms.push_back(algorithm);
  if (spec.algorithms.empty())
    refuse("an experiment needs an algorithm; add another before you remove this one");
  start(spec);
}

void ExperimentScreen::export_csv(bool each_run) {
  outbox_.prepare(each_run ? "experiment-runs.csv" : "experiment.csv",
                  [experiment = experiment_, each_run, index = std::size_t{0}, run = Count{0}](
                      std::string& csv, const OutOfTime& out_of_time) mutable {
                    while (index < experiment->settings().size()) {
                      const Experiment::Setting& setting = experiment->settings()[index];
                      const Json row = each_run ? run_row(*experiment, setting, run)
                                                : setting_row(*experiment, setting);
                      if (csv.empty()) csv = csv_heading(row);
                      if (!each_run || setting.results[run].status != Status::running)
                        csv += csv_line(row);
                      run = each_run ? (run + 1) % setting.results.size() : 0;
                      if (run == 0) ++index;
                      if (out_of_time()) return false;
                    }
                    return true;
                  });
}

void ExperimentScreen::pump(const OutOfTime& out_of_time) {
  try {
    if (under_way()) experiment_->pump(out_of_time);
  } catch (const std::runtime_error& error) {
    experiment_->cancel();
    outbox_.complain(concat("The experiment stopped: ", printable(error.what()), '.'));
  }
}

Fragment ExperimentScreen::address() const {
  Fragment fields = experiment_->spec().fragment();
  fields.add("view", experiment_view_names[static_cast<int>(view_)]);
  return fields;
}

Sentence ExperimentScreen::narration() const {
  const auto& settings = experiment_->settings();
  if (experiment_->runs_done() == 0)
    return say(under_way() ? "Starting the runs…" : "Cancelled before any run had ended.");
  // On the largest board, and among equals the one that does least work.
  const auto& best =
      *std::ranges::max_element(settings, {}, [](const Experiment::Setting& setting) {
        return std::tuple(setting.summary.runs > 0 ? setting.spec.n() : 0, setting.summary.rate(),
                          -setting.summary.centre(&Counters::steps).mean);
      });
  Count cut_off = 0;
  Count rivals = 0;
  for (const Experiment::Setting& setting : settings) {
    cut_off += setting.summary.cut_off;
    const bool uncertain = setting.summary.rate_interval.low < setting.summary.rate_interval.high;
    rivals += &setting != &best && setting.spec.n() == best.spec.n() && uncertain &&
                      setting.summary.rate_interval.high >= best.summary.rate_interval.low
                  ? 1
                  : 0;
  }
  const Sentence opening = experiment_->complete() ? say("")
                           : under_way()           ? say("So far: ")
                                                   : warn("Cancelled, so these are part results. ");
  const Sentence limits =
      cut_off == 0 ? say("")
                   : say(' ', warn(plural(cut_off, "run")), " reached the step limit unsolved.");
  if (best.summary.solved == 0)
    return say(opening, "No run found a solution for N = ", grouped(best.spec.n()), '.', limits);
  return say(opening, settings.size() > 1 ? "The best is " : "",
             strong(experiment_->label_of(best.spec)), ": ", good(describe_rate(best.summary)),
             " solved, in a median of ", describe_median(best.summary, &Counters::steps), " steps.",
             rivals > 0 ? concat(' ', plural(rivals, "other"), " may solve as many.") : "", limits);
}

Json ExperimentScreen::state() const {
  Json results = Json::array();
  for (const Experiment::Setting& setting : experiment_->settings())
    results.push_back(setting_row(*experiment_, setting));
  return {{"status", under_way()               ? "running"
                     : experiment_->complete() ? "done"
                                               : "cancelled"},
          {"playing", busy()},
          {"runs", experiment_->runs_in_all()},
          {"runs_done", experiment_->runs_done()},
          {"seconds", experiment_->seconds()},
          {"results", std::move(results)}};
}

}  // namespace stepback
