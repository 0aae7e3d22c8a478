#include "app/experiment_screen.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>
#include "app/instance_prompts.hpp"
#include "app/long_work/experiment_words.hpp"
#include "app/long_work/presets.hpp"
#include "app/long_work/typed_list.hpp"
#include "app/workbench/player.hpp"
#include "core/input_error.hpp"
#include "press/experiment_figure.hpp"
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
  const std::string form = !names.empty()
                               ? concat("List ", listed(names, "or"),
                                        names.size() > 2 ? ", or several with commas between"
                                                         : ", or both with a comma between")
                           : setting.kind == Parameter::Kind::whole
                               ? "List values such as 10, 100, 1000, or a range such as 4..12"
                               : "List values such as 0.5, 0.9";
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
  refuse_long_text(spec.fragment(), "experiment");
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

const Measure& measure_named(std::string_view name) {
  if (std::ranges::count(charted_measures, name) == 0) {
    refuse("measure must be ", listed({charted_measures.begin(), charted_measures.end()}, "or"),
           ", not ", quote(name));
  }
  return *find_measure(name);
}

// Experiments with the same link have the same results.
std::string link_of(const ExperimentSpec& spec) { return spec.fragment().brief(); }

}  // namespace

ExperimentScreen::ExperimentScreen(const Services& services, Outbox& outbox)
    : ScreenState("experiment"),
      outbox_(outbox),
      runner_(services.make_runner()),
      workers_(services.workers()),
      sitting_(services.sitting) {}

void ExperimentScreen::open(Fragment& link) {
  const Experiment* before = experiment_.get();
  open_fields(link);
  experiment_->set_cancelled(false);
  experiment_->set_paused(false);
  if (experiment_.get() != before) begin_series();
}

void ExperimentScreen::open_fields(Fragment& link) {
  const auto given_view = link.take("view");
  const std::string view = given_view.value_or("heat");
  const auto named = std::ranges::find(experiment_view_names, view);
  if (named == experiment_view_names.end())
    refuse("view must be heat, work, lengths, table or boards, not ", quote(view));
  const auto setting = link.take("setting");
  const Measure& measure = measure_named(link.take("measure").value_or(charted_measures[0]));
  if (experiment_) link.read_before.push_back(experiment_->spec().instance);
  const ExperimentSpec spec = ExperimentSpec::take(link);
  link.refuse_leftovers();
  std::optional<int> charted;
  if (setting)
    charted = parse_whole("setting", *setting, 1, static_cast<double>(spec.settings().size())) - 1;
  switch_to(spec);
  view_ = static_cast<ExperimentView>(named - experiment_view_names.begin());
  if (!given_view && spec.has_one_instance()) view_ = ExperimentView::work;
  measure_ = &measure;
  charted_ = charted;
}

void ExperimentScreen::show() {
  Fragment usual(name());
  if (!experiment_) open(usual);
}

void ExperimentScreen::switch_to(const ExperimentSpec& spec) {
  const std::string link = link_of(spec);
  const auto is_same = [&](const Experiment& other) { return link_of(other.spec()) == link; };
  if (experiment_ && is_same(*experiment_)) return;
  // Reading it back applies every check that a link gets.
  Fragment fields = spec.fragment();
  fields.read_before = {spec.instance};
  ExperimentSpec::take(fields);
  check_fits_app(spec);
  std::unique_ptr<Experiment> other = shelf_.take(is_same);
  if (!other) other = std::make_unique<Experiment>(*runner_, workers_, spec);
  experiment_.swap(other);
  if (other && other->settings().size() != experiment_->settings().size()) charted_.reset();
  if (other) shelf_.put(std::move(other));
  outbox_.clear_error();
}

void ExperimentScreen::change(const ExperimentSpec& spec) {
  if (link_of(spec) == link_of(experiment_->spec())) return;
  switch_to(spec);
  experiment_->set_cancelled(false);
  experiment_->set_paused(false);
}

Snapshot ExperimentScreen::snapshot() const {
  const std::string link = experiment_ ? link_of(experiment_->spec()) : presets[0].link;
  const Fragment shown = address();
  Snapshot snapshot{shown.brief(),
                    {{"link", link}, {"cancelled", experiment_ && experiment_->cancelled()}},
                    {{"view", experiment_view_names[static_cast<int>(view_)]},
                     {"paused", experiment_ && experiment_->paused()},
                     {"series", series_}}};
  link_texts_.add_to(snapshot, shown.kept(), {});
  snapshot.resumes = false;
  if (measure_->name != charted_measures[0]) snapshot.place["measure"] = measure_->name;
  if (charted_) snapshot.place["setting"] = *charted_ + 1;
  if (!experiment_) return snapshot;
  const bool own = !is_ready_made(link);
  const bool costly = is_costly(experiment_->seconds());
  if (own || costly)
    snapshot.handiwork = {{link, title_of(*experiment_), costly ? link : series_, own}};
  return snapshot;
}

void ExperimentScreen::restore(const Snapshot& snapshot) {
  Fragment link = link_texts_.link_in(snapshot, "link");
  for (const char* field : {"view", "setting", "measure"}) {
    if (snapshot.place.contains(field)) link.add(field, setting_text(snapshot.place[field]));
  }
  const bool cancelled = snapshot.work.value("cancelled", false);
  const bool paused = snapshot.place.value("paused", false);
  std::string series = snapshot.place.value("series", "");
  const Experiment* before = experiment_.get();
  open_fields(link);
  series_ = std::move(series);
  if (experiment_.get() == before && experiment_->cancelled() == cancelled) return;
  // Results are not stored, so one that comes from an earlier start has to run to have any.
  const bool stops = experiment_->runs_done() > 0;
  experiment_->set_cancelled(cancelled && stops);
  experiment_->set_paused(paused && stops);
}

void ExperimentScreen::handle(const Command& command) {
  ExperimentSpec spec = experiment_->spec();
  switch (command.verb) {
    case Verb::toggle_play: toggle_play(); break;
    case Verb::restart:
      if (!experiment_->complete()) experiment_->set_cancelled(true);
      break;
    case Verb::set_algorithm: toggle_algorithm(command.text); break;
    case Verb::set_list:
      if (const auto key = key_at(command.index)) set_list(*key, command.text);
      break;
    case Verb::ask:
      if (const auto key = key_at(command.number); key && command.asks(Question::list))
        ask_for_list(*key);
      if (spec.has_one_instance()) {
        ask_about_instance(outbox_, command, spec.subject(), spec.fragment(),
                           [this](Fragment fields) { change_instance(fields); });
      }
      break;
    case Verb::set_field: set_field(command.text); break;
    case Verb::set_runs:
      spec.runs = static_cast<Count>(std::clamp(command.number, 1.0, largest_whole));
      change(spec);
      break;
    case Verb::set_view:
      if (command.index >= 0 && command.index < std::ssize(experiment_view_names))
        view_ = static_cast<ExperimentView>(command.index);
      break;
    case Verb::chart_setting:
      if (command.index >= 0 && command.index < std::ssize(experiment_->settings()))
        charted_ = command.index;
      break;
    case Verb::export_table: export_csv(command.index != 0); break;
    case Verb::export_picture: export_picture(); break;
    default: break;
  }
}

void ExperimentScreen::set_field(std::string_view field) {
  constexpr std::string_view measuring = "measure=";
  if (field.starts_with(measuring)) {
    measure_ = &measure_named(field.substr(measuring.size()));
  } else if (const ExperimentSpec& spec = experiment_->spec(); spec.has_one_instance()) {
    Fragment fields = with_field(spec.fragment(), spec.subject(), field);
    change_instance(fields);
  }
}

void ExperimentScreen::change_instance(Fragment& fields) {
  const ExperimentSpec spec = ExperimentSpec::take(fields);
  fields.refuse_leftovers();
  const Experiment* before = experiment_.get();
  change(spec);
  if (experiment_.get() != before) begin_series();
}

void ExperimentScreen::begin_series() {
  series_ = concat("experiments ", sitting_, '-', ++links_opened_);
}

void ExperimentScreen::toggle_play() {
  if (experiment_->complete()) {
    // The same seeds would only give the same results.
    ExperimentSpec spec = experiment_->spec();
    spec.first_seed += spec.runs;
    change(spec);
  } else if (experiment_->cancelled()) {
    experiment_->set_cancelled(false);
  } else {
    experiment_->set_paused(!experiment_->paused());
  }
}

void ExperimentScreen::set_list(Key key, std::string_view text) {
  ExperimentSpec spec = experiment_->spec();
  if (key == Key::seed) {
    spec.first_seed = static_cast<Count>(parameter(key).parse(as_typed(key, text)));
  } else {
    const std::vector<double>& values = spec.list(key) = read_typed_list(key, text);
    // Typing out the default changes the link, but none of the runs.
    const auto has_it = [&](const Experiment::Setting& setting) {
      return !setting.spec.algorithm->takes(key) || setting.spec.get(key) == values[0];
    };
    if (values.size() == 1 && std::ranges::all_of(experiment_->settings(), has_it)) return;
  }
  change(spec);
}

void ExperimentScreen::ask_for_list(Key key) {
  outbox_.prompt = list_prompt(experiment_->spec(), parameter(key));
  outbox_.prompt->take = [this, key](const std::string& text) { set_list(key, text); };
}

void ExperimentScreen::toggle_algorithm(std::string_view name) {
  ExperimentSpec spec = experiment_->spec();
  const Algorithm* algorithm = &algorithm_named(spec.problem(), name);
  if (std::erase(spec.algorithms, algorithm) == 0) spec.algorithms.push_back(algorithm);
  if (spec.algorithms.empty())
    refuse("an experiment needs an algorithm; add another before you remove this one");
  change(spec);
}

void ExperimentScreen::export_csv(bool each_run) {
  if (experiment_->runs_done() == 0) refuse("no run has ended, so there is nothing to save");
  constexpr Count most_bytes = Count{128} << 20U;
  if (each_run &&
      Count{1} * experiment_->runs_done() * experiment_->spec().fragment().text().size() >
          most_bytes)
    refuse(
        "each row links to this long model, so the file would pass 128 MiB; stepback experiment "
        "--each --csv can write it");
  outbox_.prepare(each_run ? "experiment-runs.csv" : "experiment.csv",
                  csv_writer(*experiment_, each_run));
}

std::vector<press::Show> ExperimentScreen::figures() const {
  if (!figure_lack().empty()) return {};
  return {press::Show::charts};
}

std::string_view ExperimentScreen::figure_lack() const {
  if (view_ == ExperimentView::table) return "the table is saved as CSV, not as a picture";
  if (chart().lacks_sizes()) return "this chart needs several board sizes";
  if (chart().lacks_boards()) return "this chart is only of local searches for queens";
  const Count runs = view_ == ExperimentView::lengths
                         ? experiment_->settings()[charted_setting()].summary.runs
                         : experiment_->runs_done();
  return runs == 0 ? "the chart has no runs in it yet" : "";
}

press::Figure ExperimentScreen::figure(press::Show /*show*/) const {
  press::Figure made = press::experiment_figure(chart());
  made.caption = narration();
  made.link = address().text();
  return made;
}

void ExperimentScreen::export_picture() {
  if (!figure_lack().empty()) refuse(figure_lack());
  outbox_.effects.push_back(
      {Effect::Kind::save_picture, "", press::experiment_figure(chart()).name + ".png"});
}

std::vector<const char*> ExperimentScreen::measures_offered() const {
  const ExperimentSpec& spec = experiment_->spec();
  if (spec.has_one_instance()) return {charted_measures.begin(), charted_measures.end() - 1};
  if (!spec.counts_boards()) return {"steps"};
  if (spec.needs_fair_measure()) return {"evaluations", "steps"};
  return {"steps", "evaluations"};
}

const Measure& ExperimentScreen::measure() const {
  if (view_ == ExperimentView::boards && experiment_->spec().counts_boards())
    return *find_measure("evaluations");
  const std::vector<const char*> offered = measures_offered();
  return std::ranges::count(offered, measure_->name) > 0 ? *measure_ : *find_measure(offered[0]);
}

int ExperimentScreen::charted_setting() const {
  return charted_.value_or(static_cast<int>(experiment_->settings().size()) - 1);
}

void ExperimentScreen::pump(const OutOfTime& out_of_time) {
  try {
    if (experiment_ && !experiment_->finished()) experiment_->pump(out_of_time);
  } catch (const std::runtime_error& error) {
    experiment_->set_paused(true);
    outbox_.complain(concat("The experiment stopped: ", printable(error.what()), '.'));
  }
}

Fragment ExperimentScreen::address() const {
  Fragment fields = experiment_ ? experiment_->spec().fragment() : Fragment::parse(presets[0].link);
  fields.add("view", experiment_view_names[static_cast<int>(view_)]);
  if (measure_->name != charted_measures[0]) fields.add("measure", measure_->name);
  if (charted_ && view_ == ExperimentView::lengths)
    fields.add("setting", std::to_string(*charted_ + 1));
  return fields;
}

Sentence ExperimentScreen::narration() const { return narrate_results(*experiment_, measure()); }

Json ExperimentScreen::state() const {
  Json results = Json::array();
  for (const Experiment::Setting& setting : experiment_->settings())
    results.push_back(setting_row(experiment_->spec(), setting));
  return {{"status", !experiment_->finished()  ? "running"
                     : experiment_->complete() ? "done"
                                               : "cancelled"},
          {"playing", under_way() && !experiment_->paused()},
          {"runs", experiment_->runs_in_all()},
          {"runs_done", experiment_->runs_done()},
          {"seconds", experiment_->seconds()},
          {"results", std::move(results)}};
}

}  // namespace stepback
