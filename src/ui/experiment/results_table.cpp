// A row for each setting, sorted by any column.

#include <algorithm>
#include <cmath>

#include <numeric>

#include "core/sorting.hpp"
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
  Counter counter = &Counters::steps;  // it is blank for an algorithm that has no use for this
};

template <Counter counter>
Column median_column(const char* name, const char* title, float width) {
  return {name,
          title,
          width,
          [](const Summary& s) { return s.centre(counter).median; },
          [](const Summary& s) { return describe_median(s, counter); },
          counter};
}

Interval steps_interval(const Summary& summary) {
  return summary.centre(&Counters::steps).interval;
}

const std::vector<Column>& table_columns(const Context& ui) {
  static const std::vector<Column> for_one_instance{
      median_column<&Counters::checks>("checks", "Checks", 124),
      median_column<&Counters::placements>("placements", "Placements", 124),
      median_column<&Counters::steps>("steps", "Steps", 110),
      {"rate", "Outcome", 156, [](const Summary& s) { return s.rate(); }, describe_outcome}};
  if (ui.app.screens().experiments.experiment().spec().has_one_instance()) return for_one_instance;
  static const std::vector<Column> all{
      {"rate", "Solved (95%)", 156, [](const Summary& s) { return s.rate(); }, describe_rate},
      median_column<&Counters::steps>("steps", "Median steps", 124),
      {"spread", "Its 95%", 124,
       [](const Summary& s) { return steps_interval(s).high - steps_interval(s).low; },
       [](const Summary& s) {
         return !s.has_median_interval()
                    ? "–"
                    : concat(grouped(static_cast<Count>(steps_interval(s).low)), " to ",
                             grouped(static_cast<Count>(steps_interval(s).high)));
       }},
      {"gave-up", "Gave up", 84, [](const Summary& s) { return static_cast<double>(s.gave_up); },
       [](const Summary& s) { return grouped(s.gave_up); }},
      {"cut-off", "Cut off", 78, [](const Summary& s) { return static_cast<double>(s.cut_off); },
       [](const Summary& s) { return grouped(s.cut_off); }},
      {"runs", "Runs", 62, [](const Summary& s) { return static_cast<double>(s.runs); },
       [](const Summary& s) { return grouped(s.runs); }},
  };
  if (!ui.app.screens().experiments.experiment().spec().needs_fair_measure()) return all;
  static const std::vector<Column> with_boards = [] {
    std::vector<Column> columns = all;
    columns.insert(columns.begin() + 1,
                   median_column<&Counters::evaluations>("evaluations", "Median boards", 134));
    return columns;
  }();
  return with_boards;
}

// A narrow table puts each setting's name on a line of its own.
bool is_narrow(Rect table) { return table.w < 600; }

// The columns after the first `shown` go in words under the rest. Returns the height that it needs.
float draw_row(Context& ui, Rect rect, const std::string& name, const Experiment::Setting& setting,
               std::size_t shown) {
  const bool narrow = is_narrow(rect);
  const float top = rect.y;
  const TextStyle name_style{14, ui.theme.text, narrow ? Face::bold : Face::regular};
  rect.cut_top(4);
  if (narrow) flow_words(ui.paint, rect, name, name_style);
  Rect cells{rect.x, rect.y, rect.w, shown > 0 ? 22.0F : 0};
  std::string rest;
  for (std::size_t i = table_columns(ui).size(); i-- > 0;) {
    const Column& column = table_columns(ui)[i];
    const std::string text =
        keeps_count(*setting.spec.algorithm, column.counter) ? column.text(setting.summary) : "–";
    if (i < shown) {
      ui.paint.text(cells.cut_right(column.width).inset(4, 0), text, {14, ui.theme.text},
                    Align::right);
    } else {
      rest = concat(column.title, ": ", text, ". ", rest);
    }
  }
  if (!narrow) {
    cells = cells.inset(10, 0);
    flow_words(ui.paint, cells, name, name_style, 22);
  }
  rect.y = narrow ? cells.bottom() : cells.y;
  if (!rest.empty()) flow_words(ui.paint, rect, rest, {small_size, ui.theme.dim});
  return rect.y - top + 4;
}

}  // namespace

void results_table(Context& ui, Rect& flow, float /*height*/) {
  const Experiment& experiment = ui.app.screens().experiments.experiment();
  const auto& settings = experiment.settings();
  const bool narrow = is_narrow(flow);
  std::vector<Column> columns;
  float width = 0;
  for (const Column& column : table_columns(ui)) {
    if (width + column.width > flow.w - (narrow ? 0 : 260)) break;
    columns.push_back(column);
    width += column.width;
  }
  std::string& sorted_by = ui.memory.of<Sorting>().column;
  float& direction = ui.memory.of<Sorting>().direction;
  Rect heads = flow.cut_top(columns.empty() ? 0 : ui.row_height, 2);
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
    heap_sort(order, [&](int index) {
      return std::pair(direction * column->order(settings[index].summary), index);
    });
  }
  const float least = std::max(30.0F, ui.row_height);
  long_list(ui, flow, "table", order.size(), least, [&](std::size_t row, Rect rect) {
    const Experiment::Setting& setting = settings[order[row]];
    ui.paint.fill({rect.x, rect.y, rect.w, 1}, ui.theme.line);
    leads_to_runs(ui,
                  {rect, concat("row:", row), describe_setting(experiment, setting), order[row]});
    return draw_row(ui, rect, experiment.label_of(setting.spec), setting, columns.size());
  });
  legend(ui, flow, settings,
         say("Cut off: gave up at the step limit. ≥ marks a median where most runs gave up.",
             experiment.spec().has_one_instance() && experiment.spec().takes(Key::seed)
                 ? " A local search shows its medians, and the share solved."
                 : ""));
}

}  // namespace stepback::ui
