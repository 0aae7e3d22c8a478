#include "ui/experiment/experiment_screen.hpp"

#include <algorithm>
#include <cmath>

#include "app/long_work/presets.hpp"
#include "study/experiment_report.hpp"
#include "ui/chrome/chrome.hpp"
#include "ui/chrome/instance_picker.hpp"
#include "ui/experiment/views.hpp"
#include "widgets/stops.hpp"

namespace stepback::ui {
namespace {

// The value, if every run will have the same.
std::string describe_default(const ExperimentSpec& spec, Key key) {
  std::optional<double> common;
  for (const Algorithm* algorithm : spec.algorithms) {
    if (!algorithm->takes(key)) continue;
    const double own = RunSpec{algorithm, spec.instance}.usual(key);
    if (key == Key::max_steps || key == Key::start || common.value_or(own) != own) return "default";
    common = own;
  }
  return parameter(key).format(*common);
}

void list_control(Context& ui, Rect& flow, Key key) {
  const ExperimentSpec& spec = ui.app.screens().experiments.experiment().spec();
  const Parameter& setting = parameter(key);
  std::string values = key == Key::seed ? std::to_string(spec.first_seed) : spec.list_text(key);
  if (values.empty()) values = describe_default(spec, key);
  // "Find 1" would say the opposite of what it does.
  if (const auto& list = spec.list(key); setting.kind == Parameter::Kind::flag)
    values =
        list.size() > 1 ? "Both" : setting.choices[!list.empty() && list[0] != 0 ? 1 : 0].label;
  const std::string label(key == Key::seed ? "First seed" : setting.label);
  const float width = std::max(tight_width(ui, values), std::min(flow.w * 0.4F, 140.0F));
  labelled(ui, flow, label, width, [&](Rect& rest) {
    button(ui, rest.cut_top(std::max(ui.row_height, button_height(ui, values, rest.w)), 6),
           {std::string(setting.name),
            values,
            {},
            {},
            true,
            concat(label, ": ", values, ". Type a list")},
           command(Verb::ask, Question::list, static_cast<int>(key)));
  });
}

void experiment_settings(Context& ui, Rect& flow) {
  const ExperimentSpec& spec = ui.app.screens().experiments.experiment().spec();
  experiment_presets(ui, flow);
  if (spec.has_one_instance()) {
    heading(ui, flow, spec.problem().title);
    instance_picker(ui, flow, spec.subject());
  }
  heading(ui, flow, "Values to try");
  using enum Key;
  for (const Key key : keys_between({n, variables, neighbours, population, mutation, temperature,
                                     threshold, decay, sideways, start, restarts, values},
                                    {max_steps, seed})) {
    // These two are rarely varied, but a link may set them.
    const bool wanted =
        (key != all && key != by) || !spec.list(key).empty() || spec.has_one_instance();
    if (spec.takes(key) && wanted) list_control(ui, flow, key);
  }
  const std::vector<double> stops = whole_stops(10, 0, ExperimentScreen::most_runs_a_setting);
  if (const auto runs = slider(ui, flow,
                               {"runs", "Runs of each", grouped(spec.runs), stops,
                                static_cast<double>(spec.runs)})
                            .value)
    ui.send({Verb::set_runs, 0, *runs});
  if (!std::ranges::all_of(spec.algorithms,
                           [](const Algorithm* each) { return each->takes(seed); }))
    remark(ui, flow, "runs:once", say("An algorithm with no randomness is run once."));
  heading(ui, flow, "Algorithms to include");
  for (const Algorithm& algorithm : spec.problem().algorithms) {
    const bool included = std::ranges::count(spec.algorithms, &algorithm) > 0;
    if (list_item(ui, flow,
                  {concat("algorithm:", algorithm.name),
                   concat(included ? "✓ " : "", algorithm.title), Look::item, included}))
      ui.send(text_command(Verb::set_algorithm, algorithm.name));
    flow.cut_top(1);
  }
  flow.cut_top(8);
}

void setting_slider(Context& ui, Rect& flow) {
  const std::size_t count = ui.app.screens().experiments.experiment().settings().size();
  const int index = ui.app.screens().experiments.charted_setting();
  const std::vector<double> stops =
      whole_stops(0, static_cast<double>(count - 1), static_cast<double>(count - 1));
  const Slider picker{"setting", "Setting", concat(index + 1, " of ", count), stops,
                      static_cast<double>(index)};
  if (const auto picked = slider(ui, flow, picker).value)
    ui.send({Verb::chart_setting, static_cast<int>(*picked)});
}

void measure_choice(Context& ui, Rect& flow) {
  std::vector<Option> options;
  for (const char* name : ui.app.screens().experiments.measures_offered())
    options.push_back({name, capitalised(std::string(unit_of(*find_measure(name))))});
  if (options.size() < 2) return;
  const auto current =
      std::ranges::find(options, ui.app.screens().experiments.measure().name, &Option::name);
  Rect row = flow;
  row.w = std::min(flow.w, 440.0F);
  if (const auto picked =
          choice(ui, row, "measure", "", options, static_cast<int>(current - options.begin())))
    ui.send(field_command("measure", options[*picked].name));
  flow.cut_top(row.y - flow.y + 2);
}

void experiment_results(Context& ui, Rect& flow, float height) {
  const ExperimentScreen& screen = ui.app.screens().experiments;
  const bool narrow = flow.w < 600;
  narration_card(ui, flow, ui.app.narration(), narrow ? 15 : 17, narrow ? 96 : 66);
  const Rect above = flow;
  flowing_card(ui, "results", flow, [&](Rect& inner) {
    const float top = inner.y;
    const auto view = static_cast<int>(screen.view());
    Rect tab_row = inner;
    tab_row.w = std::min(inner.w, 440.0F);
    std::vector<Option> views{
        {"heat", "Solved"}, {"work", "Work"}, {"lengths", "Lengths"}, {"table", "Table"}};
    if (screen.experiment().spec().counts_boards() || screen.view() == ExperimentView::boards)
      views.push_back({"boards", "Boards"});
    if (const auto picked = choice(ui, tab_row, "view", "", views, view))
      ui.send({Verb::set_view, *picked});
    inner.cut_top(tab_row.y - top + 2);
    if (screen.view() == ExperimentView::lengths && screen.experiment().settings().size() > 1)
      setting_slider(ui, inner);
    if (screen.view() == ExperimentView::work && !screen.chart().lacks_sizes())
      measure_choice(ui, inner);
    (screen.view() == ExperimentView::table ? results_table : results_chart)(
        ui, inner, height - 146 - (inner.y - top));
    Rect exports = inner;
    exports.w = std::min(exports.w, 440.0F);
    const bool any = screen.experiment().runs_done() > 0;
    button_row(ui, exports,
               {{{"export-settings", "Save table", {}, {}, any}, {Verb::export_table, 0}},
                {{"export-runs", "Save runs", {}, {}, any}, {Verb::export_table, 1}},
                {{"export-picture", "Save PNG", {}, {}, screen.figure_lack().empty()},
                 {Verb::export_picture}}});
    inner.y = exports.y;
  });
  if (ui.just_used("view:"))
    ui.reveal({above.x, above.y, above.w, std::min(flow.y - above.y, 320.0F)});
}

}  // namespace

void experiment_presets(Context& ui, Rect& flow) {
  const std::string address = ui.app.link().brief();
  heading(ui, flow, "Experiments");
  for (const auto& [name, title, link, view] : presets) {
    const bool shown = concat(address, '&').starts_with(concat(link, '&'));
    if (!list_item(ui, flow, {concat("preset:", name), title, Look::item, shown})) continue;
    ui.send(text_command(Verb::open_link, concat(link, view)));
    open_tab(ui, "tab", "results");
  }
  flow.cut_top(8);
}

void experiment_screen(Context& ui, Rect rect) {
  const ExperimentScreen& screen = ui.app.screens().experiments;
  const Experiment& experiment = screen.experiment();
  const bool halted = experiment.paused() || experiment.cancelled();
  const char* action = !experiment.complete()               ? (halted ? "Resume" : "Pause")
                       : experiment.spec().takes(Key::seed) ? "New seeds"
                                                            : "Again";
  work_bar(
      ui, rect, action, screen.under_way(),
      static_cast<double>(experiment.runs_done()) / static_cast<double>(experiment.runs_in_all()),
      concat(grouped(experiment.runs_done()), " of ", plural(experiment.runs_in_all(), "run"), ", ",
             counting::duration_in_words(experiment.seconds()),
             experiment.paused() ? ", paused" : ""));
  settings_and_results(
      ui, rect, "experiment", [&](Rect& flow) { experiment_settings(ui, flow); },
      [&](Rect& flow, float height) { experiment_results(ui, flow, height); });
}

}  // namespace stepback::ui
