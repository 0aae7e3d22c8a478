// The work of each algorithm against each ordering, as the textbook's table gives it.
#include <algorithm>
#include <cmath>

#include "draw/charts/experiment_charts.hpp"
#include "draw/paragraph.hpp"
#include "study/experiment_report.hpp"

namespace stepback::draw {
namespace {

struct WorkRow {
  std::string label;
  // One for each column, or one in all if its algorithm has no such parameter.
  std::vector<int> settings;
};

std::optional<Key> column_key(const ExperimentSpec& spec) {
  for (const Key key : keys_between({Key::variables, Key::values}, {})) {
    if (spec.takes(key) && spec.list(key).size() > 1 && !parameter(key).choices.empty()) return key;
  }
  return {};
}

std::vector<WorkRow> work_rows(const Experiment& experiment, std::span<const Key> across) {
  std::vector<WorkRow> rows;
  for (int index = 0; index < std::ssize(experiment.settings()); ++index) {
    const std::string label = experiment.label_of(experiment.settings()[index].spec, across);
    if (std::ranges::count(rows, label, &WorkRow::label) == 0) rows.push_back({label});
    std::ranges::find(rows, label, &WorkRow::label)->settings.push_back(index);
  }
  return rows;
}

// A bar on a log scale lies under the number, so that a glance finds the cheap and the dear.
void draw_work_cell(Painter& paint, Rect cell, const Experiment::Setting& setting, Counter counter,
                    double most, bool is_least) {
  const Summary& summary = setting.summary;
  const bool counted = summary.runs > 0 && keeps_count(*setting.spec.algorithm, counter);
  const double amount = summary.centre(counter).median;
  paint.fill(cell, paint.theme.page, 4);
  if (paint.theme.on_paper) paint.outline(cell, paint.theme.line, 4);
  if (is_least) paint.outline(cell.inset(1), paint.theme.accent, 4, 2);
  Rect inner = cell.inset(6, 5);
  const Rect track = inner.cut_bottom(5, 1);
  const TextStyle style{cell.w >= 110 ? 17.0F : 14, counted ? paint.theme.text : paint.theme.dim,
                        is_least ? Face::bold : Face::regular};
  std::string text = counted ? describe_median(summary, counter) : "–";
  if (paint.width_of(text, style) > inner.w)
    text = concat(summary.median_is_floor() ? "≥" : "", abbreviated(static_cast<Count>(amount)));
  paint.text(inner, text, style, Align::centre);
  if (!counted) return;
  const auto share = static_cast<float>(std::log10(1 + amount) / std::log10(1 + most));
  paint.fill({track.x, track.y, std::max(2.0F, track.w * share), track.h},
             summary.median_is_floor() ? paint.theme.dim : paint.theme.accent, 2);
}

}  // namespace

Charted draw_work_table(Painter& paint, Rect& flow, float height, const Experiment& experiment,
                        const Measure& measure) {
  const auto& settings = experiment.settings();
  std::vector<Key> across;
  std::vector<std::string_view> heads;
  if (const auto key = column_key(experiment.spec())) {
    across = {*key};
    for (const double value : experiment.spec().list(*key))
      heads.push_back(parameter(*key).choices[static_cast<std::size_t>(value)].label);
  }
  const std::vector<WorkRow> rows = work_rows(experiment, across);
  const int columns = std::max(1, static_cast<int>(heads.size()));
  double most = 1;
  for (const auto& setting : settings)
    most = std::max(most, setting.summary.centre(measure.counter).median);
  const Experiment::Setting* least = least_work(experiment, measure.counter);

  draw_heading(
      paint, flow,
      concat(capitalised(std::string(measure.name)),
             across.empty() ? "" : concat(", for each choice of ", parameter(across[0]).name)));
  // Where the names have no room at the left they go above, and a row may take several lines.
  const TextStyle head_style{small_size, paint.theme.dim};
  const TextStyle name_style{14, paint.theme.text, Face::bold};
  const float names = flow.w >= 170 + 110 * static_cast<float>(columns) ? 170 : 0;
  const int per_line =
      flow.w - names >= 76 * static_cast<float>(columns) ? columns : std::min(columns, 2);
  const auto draw_heads = [&](int first) {
    Rect line = flow;
    line.cut_left(names);
    float tallest = 0;
    const int count = std::min(per_line, static_cast<int>(heads.size()) - first);
    for (int i = 0; i < count; ++i) {
      tallest = std::max(tallest, words_height(paint, heads[first + i], head_style,
                                               line.column(i, per_line, 4).w));
    }
    line.h = flow.cut_top(tallest, 3).h;
    for (int i = 0; i < count; ++i)
      draw_words(paint, line.column(i, per_line, 4), heads[first + i], head_style, Align::centre);
  };
  const float cell_height = std::clamp((height - 110) / static_cast<float>(rows.size()) - 4, 44.0F,
                                       names > 0 ? 68.0F : 44);
  std::vector<RunsMark> marks;
  if (per_line == columns) draw_heads(0);
  for (const WorkRow& row : rows) {
    if (names == 0) flow_words(paint, flow, row.label, name_style, 22);
    const auto count = static_cast<int>(row.settings.size());
    for (int first = 0; first < count; first += per_line) {
      if (per_line < count) draw_heads(first);
      const float words = names > 0 ? words_height(paint, row.label, name_style, names - 8) : 0;
      Rect line = flow.cut_top(std::max(cell_height, words), 4);
      if (names > 0) draw_words(paint, line.cut_left(names - 8, 8), row.label, name_style);
      for (int i = first; i < std::min(count, first + per_line); ++i) {
        const Experiment::Setting& setting = settings[row.settings[i]];
        const Rect cell = count == 1 ? line : line.column(i - first, per_line, 4);
        const bool is_least = least != nullptr && settles(setting, measure.counter) &&
                              setting.summary.centre(measure.counter).median ==
                                  least->summary.centre(measure.counter).median;
        draw_work_cell(paint, cell, setting, measure.counter, most, is_least);
        marks.push_back({cell, concat("cell:", row.settings[i]),
                         describe_setting(experiment, setting), row.settings[i]});
      }
    }
  }
  flow.cut_top(4);
  return {
      std::move(marks),
      say("The least is ringed, and the bars are on a log scale. ≥ marks a search that gave up.",
          measure.counter == &Counters::checks ? " Choosing a variable or a value adds no checks."
                                               : "",
          experiment.spec().takes(Key::seed)
              ? " A local search shows the median of its runs, with ≥ if most gave up."
              : "")};
}

}  // namespace stepback::draw
