// The share solved. The last two varied parameters are columns and rows, and the rest are panels.
#include <algorithm>
#include <cmath>

#include "draw/charts/experiment_charts.hpp"
#include "draw/paragraph.hpp"
#include "study/experiment_report.hpp"

namespace stepback::draw {
namespace {

struct HeatPanel {
  int first;              // setting
  std::vector<Key> axes;  // columns first
  int columns = 1;
  int rows = 1;
  // Widths, which grow to hold the names of choices.
  float labels = 78;
  float least_cell = 47;
};

std::vector<HeatPanel> panels_of(const Painter& paint, const Experiment& experiment) {
  std::vector<HeatPanel> panels;
  for (int first = 0; first < std::ssize(experiment.settings());
       first += panels.back().columns * panels.back().rows) {
    std::vector<Key> axes = experiment.spec().varied(*experiment.settings()[first].spec.algorithm);
    std::ranges::reverse(axes);
    axes.resize(std::min<std::size_t>(axes.size(), 2));
    const auto length = [&](std::size_t axis) {
      return axis < axes.size() ? static_cast<int>(experiment.spec().list(axes[axis]).size()) : 1;
    };
    HeatPanel& panel = panels.emplace_back(HeatPanel{first, axes, length(0), length(1)});
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
      float& width = axis == 0 ? panel.least_cell : panel.labels;
      for (const auto& choice : parameter(axes[axis]).choices)
        width = std::max(width, paint.width_of(choice.name, {small_size}) + 8);
    }
  }
  return panels;
}

bool shows_interval(Rect cell, const Summary& summary) {
  return cell.h >= 52 && cell.w >= 64 && summary.runs > 1;
}

RunsMark draw_heat_cell(Painter& paint, Rect cell, const Experiment& experiment, int index) {
  const Summary& summary = experiment.settings()[index].summary;
  const auto rate = static_cast<float>(summary.rate());
  // The scale skips the middle tones, on which no text would be legible.
  const bool deep = rate > 0.6F && !paint.theme.on_paper;
  const float slope = paint.theme.on_paper ? 0.4F : 0.6F;
  const Colour ground = paint.theme.card.mixed(
      paint.theme.accent, deep ? 0.88F + 0.3F * (rate - 0.6F) : 0.05F + slope * rate);
  paint.fill(cell, summary.runs == 0 ? paint.theme.page : ground, 4);
  const Colour letters = deep ? paint.theme.on_accent : paint.theme.text;
  const bool roomy = shows_interval(cell, summary);
  Rect words = cell.with_height(roomy ? 42 : 24);
  paint.text(words.cut_top(24), summary.runs == 0 ? "–" : percentage(summary.rate()),
             {roomy ? 20.0F : 14, letters, Face::bold}, Align::centre);
  if (roomy) {
    // Rounding must not close it to "100–100%" or "0–0%", which would claim certainty.
    paint.text(words,
               concat(std::min(std::lround(100 * summary.rate_interval.low), 99L), "–",
                      std::max(std::lround(100 * summary.rate_interval.high), 1L), '%'),
               {12, letters}, Align::centre);
  }
  if (summary.cut_off > 0) {
    const Point tip{cell.right() - 2, cell.y + 2};
    paint.polygon(std::array{tip + Point{-9, 0}, tip, tip + Point{0, 9}}, letters);
  }
  return {cell, concat("cell:", index), describe_setting(experiment, experiment.settings()[index]),
          index};
}

// A row too long for the panel goes on in the next line.
int columns_a_line(const HeatPanel& panel, float width) {
  return std::clamp(static_cast<int>((width - panel.labels) / panel.least_cell), 1, panel.columns);
}

float draw_heat_panel(Painter& paint, Rect rect, const Experiment& experiment,
                      const HeatPanel& panel, float cell_height, std::vector<RunsMark>& marks) {
  const auto& settings = experiment.settings();
  const auto value_of = [&](int setting, std::size_t axis) {
    return axis < panel.axes.size()
               ? parameter(panel.axes[axis]).format(settings[setting].spec.get(panel.axes[axis]))
               : "";
  };
  const auto axis_name = [&](std::size_t axis) {
    return axis >= panel.axes.size()    ? ""
           : panel.axes[axis] == Key::n ? "N"
                                        : parameter(panel.axes[axis]).name;
  };
  const TextStyle dim{12, paint.theme.dim};
  const TextStyle plain{small_size, paint.theme.text};
  const float top = rect.y;
  flow_words(paint, rect, experiment.label_of(settings[panel.first].spec, panel.axes),
             {body_size, paint.theme.text, Face::bold}, 24);
  // With no room beside a cell, each row's name goes above it.
  const bool stacked = panel.rows > 1 && rect.w < panel.labels + panel.least_cell;
  Rect labels = rect.cut_left(panel.rows > 1 && !stacked ? panel.labels : 0);
  paint.text(rect.cut_top(16), axis_name(0), dim, Align::centre);
  if (!stacked) paint.text({labels.x, rect.y, labels.w - 6, 20}, axis_name(1), dim, Align::right);
  const int across = columns_a_line(panel, rect.w + (stacked ? 0 : panel.labels));
  for (int left = 0; left < panel.columns; left += across) {
    const int shown = std::min(across, panel.columns - left);
    const Rect heads = rect.cut_top(20);
    for (int i = 0; i < shown; ++i)
      paint.text(heads.column(i, across, 3), value_of(panel.first + left + i, 0), plain,
                 Align::centre);
    for (int row = 0; row < panel.rows; ++row) {
      const int first = panel.first + row * panel.columns + left;
      if (stacked) flow_words(paint, rect, concat(axis_name(1), ' ', value_of(first, 1)), dim);
      const Rect line = rect.cut_top(cell_height, 3);
      if (!stacked)
        paint.text({labels.x, line.y, labels.w - 6, line.h}, value_of(first, 1), plain,
                   Align::right);
      for (int i = 0; i < shown; ++i)
        marks.push_back(draw_heat_cell(paint, line.column(i, across, 3), experiment, first + i));
    }
  }
  return rect.y - top;
}

}  // namespace

Charted draw_heat_map(Painter& paint, Rect& flow, float height, const Experiment& experiment) {
  const std::vector<HeatPanel> panels = panels_of(paint, experiment);
  const auto count = static_cast<int>(panels.size());
  float widest = 0;
  for (const HeatPanel& panel : panels)
    widest = std::max(
        widest, panel.labels + 16 + (panel.least_cell + 9) * static_cast<float>(panel.columns));
  const auto tallest = static_cast<float>(std::ranges::max(panels, {}, &HeatPanel::rows).rows);
  const int across = std::clamp(static_cast<int>(flow.w / widest), 1, count);
  const float lines = std::ceil(static_cast<float>(count) / static_cast<float>(across));
  const float cell_height =
      std::clamp(((height - 56) / lines - 72) / tallest - 3, flow.w < 700 ? 44.0F : 36, 110.0F);
  std::vector<RunsMark> marks;
  draw_heading(paint, flow, "Share of runs solved");
  for (int first = 0; first < count; first += across) {
    float used = 0;
    for (int i = first; i < std::min(count, first + across); ++i)
      used = std::max(used, draw_heat_panel(paint, flow.column(i - first, across, 16), experiment,
                                            panels[i], cell_height, marks));
    flow.cut_top(used, 10);
  }
  const bool intervals = std::ranges::any_of(marks, [&](const RunsMark& mark) {
    return shows_interval(mark.rect, experiment.settings()[mark.setting].summary);
  });
  return {std::move(marks), say(intervals ? "Small figures are 95% intervals. " : "",
                                "A marked corner means that some runs reached the step limit.")};
}

}  // namespace stepback::draw
