#include "ui/experiment/experiment_screen.hpp"

#include <algorithm>
#include <cmath>

#include "problems/table.hpp"
#include "study/experiment_report.hpp"
#include "ui/chrome/chrome.hpp"
#include "ui/experiment/views.hpp"
#include "widgets/stops.hpp"

namespace stepback::ui {
namespace {

constexpr std::array experiment_views{heat_map, work_chart, length_chart, results_table};

void list_control(Context& ui, Rect& flow, Key key) {
  const ExperimentSpec& spec = ui.app.screens().experiments.experiment().spec();
  const Parameter& setting = parameter(key);
  std::string values = key == Key::seed ? std::to_string(spec.first_seed) : spec.list_text(key);
  if (values.empty())
    values =
        key == Key::max_steps || key == Key::start ? "default" : setting.format(setting.fallback);
  const std::string label(key == Key::seed ? "First seed" : setting.label);
  Rect row = flow.cut_top(ui.control_height - 4, 6);
  ui.paint.text(row.cut_left(row.w * 0.5F, 4), label, {14, ui.theme.text});
  button(ui, row,
         {std::string(setting.name),
          values,
          {},
          {},
          true,
          concat(label, ": ", values, ". Type a list")},
         command(Verb::ask, Question::list, static_cast<int>(key)));
}

void experiment_settings(Context& ui, Rect& flow) {
  const ExperimentSpec& spec = ui.app.screens().experiments.experiment().spec();
  experiment_presets(ui, flow);
  heading(ui, flow, "Values to try");
  using enum Key;
  for (const Key key :
       keys_between({n, temperature, threshold, decay, sideways, start, restarts, values},
                    {max_steps, seed})) {
    if (spec.takes(key) && key != all && key != by) list_control(ui, flow, key);
  }
  const std::vector<double> stops = whole_stops(10, 0, ExperimentScreen::most_runs_a_setting);
  if (const auto runs = slider(ui, flow,
                               {"runs", "Runs of each", grouped(spec.runs), stops,
                                static_cast<double>(spec.runs)})
                            .value)
    ui.send({Verb::set_runs, 0, *runs});
  heading(ui, flow, "Algorithms to include");
  for (const Algorithm& algorithm : usual_problem().algorithms) {
    const bool included = std::ranges::count(spec.algorithms, &algorithm) > 0;
    button(ui, flow.cut_top(ui.control_height - 5, 1),
           {concat("algorithm:", algorithm.name), concat(included ? "✓ " : "", algorithm.title),
            Look::item, included},
           text_command(Verb::set_algorithm, algorithm.name));
  }
  flow.cut_top(8);
}

void setting_slider(Context& ui, Rect& flow) {
  const std::size_t count = ui.app.screens().experiments.experiment().settings().size();
  const int index = charted_setting(ui);
  const std::vector<double> stops =
      whole_stops(0, static_cast<double>(count - 1), static_cast<double>(count - 1));
  const Slider picker{"setting", "Setting", concat(index + 1, " of ", count), stops,
                      static_cast<double>(index)};
  if (const auto picked = slider(ui, flow, picker).value) {
    ui.memory.of<ChosenRuns>().setting = static_cast<int>(*picked);
    ui.wants_frame = true;
  }
}

void experiment_results(Context& ui, Rect& flow, float height) {
  const ExperimentScreen& screen = ui.app.screens().experiments;
  const bool narrow = flow.w < 600;
  sentence_card(ui, flow.cut_top(narrow ? 96 : 66, 10), "narration", ui.app.narration(),
                narrow ? 15 : 17);
  flowing_card(ui, "results", flow, [&](Rect& inner) {
    const float top = inner.y;
    const auto view = static_cast<int>(screen.view());
    Rect tab_row = inner;
    tab_row.w = std::min(inner.w, 440.0F);
    if (const auto picked = choice(
            ui, tab_row, "view", "",
            {{"heat", "Solved"}, {"work", "Work"}, {"lengths", "Lengths"}, {"table", "Table"}},
            view))
      ui.send({Verb::set_view, *picked});
    inner.cut_top(tab_row.y - top + 2);
    if (screen.view() == ExperimentView::lengths && screen.experiment().settings().size() > 1)
      setting_slider(ui, inner);
    experiment_views[view](ui, inner, height - 146 - (inner.y - top));
    Rect exports = inner.cut_top(ui.control_height, 8);
    exports.w = std::min(exports.w, 440.0F);
    button_row(ui, exports,
               {{{"export-settings", "Settings CSV"}, {Verb::export_table, 0}},
                {{"export-runs", "Runs CSV"}, {Verb::export_table, 1}},
                {{"export-picture", "Chart PNG", {}, {}, screen.view() != ExperimentView::table},
                 {Verb::export_picture}}});
  });
}

}  // namespace

void experiment_presets(Context& ui, Rect& flow) {
  struct Preset {
    const char* name;
    const char* title;
    const char* link;
  };
  constexpr std::array<Preset, 5> presets{{
      {"annealing", "The 27 annealing settings",
       "#experiment?v=1&algorithm=annealing&temperature=1,10,100&threshold=0.1,0.01,0.001&decay=0."
       "9,0.99,0.999&runs=200&seed=1&view=heat"},
      {"systematic", "Systematic search against N",
       "#experiment?v=1&algorithm=backtracking,forward-checking,mrv&n=4,6,8,10,12,14,16,18,20,22,"
       "24&runs=200&seed=1&view=work"},
      {"local", "Min-conflicts against N",
       "#experiment?v=1&algorithm=min-conflicts&n=10,30,100,300,1000,3000,10000&start=random,"
       "greedy&runs=20&seed=1&view=work"},
      {"climbing", "Sideways moves and restarts",
       "#experiment?v=1&algorithm=hill-climbing&sideways=0,1,10,100&restarts=0,1,5&runs=1000&seed="
       "1&view=heat"},
      {"textbook", "Textbook figures", "#textbook?v=1"},
  }};
  const std::string address = ui.app.address();
  heading(ui, flow, "Experiments");
  for (const auto& [name, title, link] : presets) {
    const std::string_view without_view =
        std::string_view(link).substr(0, std::string_view(link).find("view="));
    if (!button(ui, flow.cut_top(ui.control_height - 5),
                {concat("preset:", name), title, Look::item, address.starts_with(without_view)}))
      continue;
    ui.send(text_command(Verb::open_link, link));
    open_tab(ui, "tab", "results");
  }
  flow.cut_top(8);
}

void experiment_screen(Context& ui, Rect rect) {
  const ExperimentScreen& screen = ui.app.screens().experiments;
  const Experiment& experiment = screen.experiment();
  const char* action = screen.under_way()      ? (experiment.paused() ? "Resume" : "Pause")
                       : experiment.complete() ? "New seeds"
                                               : "Run";
  work_bar(
      ui, rect, action, screen.under_way(),
      static_cast<double>(experiment.runs_done()) / static_cast<double>(experiment.runs_in_all()),
      concat(grouped(experiment.runs_done()), " of ", plural(experiment.runs_in_all(), "run"), ", ",
             counting::duration_in_words(experiment.seconds())));
  settings_and_results(
      ui, rect, "experiment", [&](Rect& flow) { experiment_settings(ui, flow); },
      [&](Rect& flow, float height) { experiment_results(ui, flow, height); });
}

float experiment_picture(Context& ui, Rect rect) {
  const ExperimentScreen& screen = ui.app.screens().experiments;
  Rect flow = rect.inset(20);
  experiment_views[static_cast<int>(screen.view())](ui, flow, 460);
  remark(ui, flow, "link", say("Stepback ", screen.experiment().spec().fragment().text()));
  return flow.y + 8;
}

}  // namespace stepback::ui
