// A row for each setting, sorted by any column.

#include <algorithm>
#include <cmath>

#include <numeric>

#include "study/experiment_report.hpp"
#include "ui/experiment/views.hpp"

namespace stepback::ui {
namespace {

struct Sorting {
  std::string column;
  float direction = -1;
};

struct Column {
  std::string name;
  std::string title;
  float width;
  double (*order)(const Summary&);
  std::string (*text)(const Summary&);
};

const std::vector<Column>& table_columns() {
  static const std::vector<Column> all{
      {"rate", "Solved (95%)", 156, [](const Summary& s) { return s.rate(); }, describe_rate},
      {"steps", "Median steps", 104,
       [](const Summary& s) { return s.centre(&Counters::steps).median; },
       [](const Summary& s) { return describe_median(s, &Counters::steps); }},
      {"spread", "Its 95%", 124,
       [](const Summary& s) { return s.steps_interval.high - s.steps_interval.low; },
       [](const Summary& s) {
         return !s.has_steps_interval()
                    ? "–"
                    : concat(grouped(static_cast<Count>(s.steps_interval.low)), " to ",
                             grouped(static_cast<Count>(s.steps_interval.high)));
       }},
      {"gave-up", "Gave up", 74, [](const Summary& s) { return static_cast<double>(s.gave_up); },
       [](const Summary& s) { return grouped(s.gave_up); }},
      {"cut-off", "Cut off", 70, [](const Summary& s) { return static_cast<double>(s.cut_off); },
       [](const Summary& s) { return grouped(s.cut_off); }},
      {"runs", "Runs", 60, [](const Summary& s) { return static_cast<double>(s.runs); },
       [](const Summary& s) { return grouped(s.runs); }},
  };
  return all;
}

}  // namespace

void results_table(Context& ui, Rect& flow, float /*height*/) {
  const Experiment& experiment = ui.app.screens().experiments.experiment();
  const auto& settings = experiment.settings();
  // A narrow table puts each setting's name on a line of its own.
  const bool narrow = flow.w < 600;
  std::vector<Column> columns;
  float width = 0;
  for (const Column& column : table_columns()) {
    if (width + column.width > flow.w - (narrow ? 0 : 290)) break;
    columns.push_back(column);
    width += column.width;
  }
  std::string& sorted_by = ui.memory.of<Sorting>().column;
  float& direction = ui.memory.of<Sorting>().direction;
  Rect heads = flow.cut_top(30, 2);
  if (!narrow &&
      button(ui, heads.cut_left(flow.w - width), {"sort:setting", "Setting", Look::item}))
    sorted_by.clear();
  if (narrow) heads.cut_left(flow.w - width);
  for (const Column& column : columns) {
    const bool sorting = sorted_by == column.name;
    const Button head{"sort:" + column.name,
                      column.title + (!sorting        ? ""
                                      : direction > 0 ? " ↑"
                                                      : " ↓"),
                      Look::tab, sorting};
    if (!button(ui, heads.cut_left(column.width), head)) continue;
    direction = sorting ? -direction : -1;
    sorted_by = column.name;
  }
  std::vector<int> order(settings.size());
  std::iota(order.begin(), order.end(), 0);
  if (const auto column = std::ranges::find(columns, sorted_by, &Column::name);
      column != columns.end()) {
    std::ranges::sort(order, {}, [&](int index) {
      return std::pair(direction * column->order(settings[index].summary), index);
    });
  }
  long_list(ui, flow, order.size(), narrow ? 48 : 30, [&](std::size_t row, Rect rect) {
    const Experiment::Setting& setting = settings[order[row]];
    ui.paint.fill({rect.x, rect.y, rect.w, 1}, ui.theme.line);
    leads_to_runs(ui,
                  {rect, concat("row:", row), describe_setting(experiment, setting), order[row]});
    const Rect name = narrow ? rect.cut_top(26) : rect.cut_left(rect.w - width);
    ui.paint.text(name.inset(narrow ? 4 : 10, 0), experiment.label_of(setting.spec),
                  {14, ui.theme.text, narrow ? Face::bold : Face::regular});
    rect.cut_left(rect.w - width);
    for (const Column& column : columns)
      ui.paint.text(rect.cut_left(column.width).inset(8, 0), column.text(setting.summary),
                    {14, ui.theme.text}, Align::right);
  });
  legend(ui, flow, settings,
         say("Cut off: gave up at the step limit. ≥ marks a median where most runs gave up."));
}

}  // namespace stepback::ui
