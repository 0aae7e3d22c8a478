#include "press/experiment_figure.hpp"

#include "draw/board/figure.hpp"
#include "draw/charts/experiment_charts.hpp"
#include "draw/paragraph.hpp"
#include "press/plate_figure.hpp"
#include "study/experiment_report.hpp"

namespace stepback::press {
namespace {

constexpr float experiment_width = 760;
constexpr float experiment_chart_height = 400;

std::string subject_of(const Experiment& experiment) {
  const ExperimentSpec& spec = experiment.spec();
  if (spec.list(Key::n).size() > 1) return capitalised(std::string(spec.problem().title));
  const RunSpec& first = experiment.settings()[0].spec;
  return draw::plates_of(first).names(first).title;
}

// What all the settings have in common, which no axis or label says.
std::string common_settings(const ExperimentSpec& spec) {
  std::string words(spec.algorithms.size() == 1 ? spec.algorithms[0]->name : "");
  const auto add = [&](const std::string& part) {
    words += concat(words.empty() ? "" : ", ", part);
  };
  for (std::size_t index = 0; index < key_count; ++index) {
    const auto key = static_cast<Key>(index);
    if (key != Key::n && spec.takes(key) && spec.list(key).size() == 1)
      add(concat(parameter(key).name, ' ', spec.list_text(key)));
  }
  const auto is_random = [](const Algorithm* algorithm) { return algorithm->takes(Key::seed); };
  if (spec.takes(Key::seed)) {
    add(concat(plural(spec.runs, "run"), " of each",
               std::ranges::all_of(spec.algorithms, is_random) ? "" : " random",
               " setting, from seed ", spec.first_seed));
  }
  return words;
}

std::string kind_of(const ExperimentChart& chart) {
  return chart.view == ExperimentView::heat      ? "Share solved"
         : chart.view == ExperimentView::boards  ? "Share solved by boards evaluated"
         : chart.view == ExperimentView::lengths ? "Run lengths"
                                                 : "Work";
}

std::string results_in_words(const ExperimentChart& chart) {
  constexpr std::size_t most_told = 40;
  const std::span<const Experiment::Setting> settings = chart.settings();
  std::string words = describe_shortfall(settings);
  for (const Experiment::Setting& setting : settings.first(std::min(settings.size(), most_told)))
    words += ' ' + describe_setting(chart.experiment, setting);
  if (settings.size() > most_told)
    words += concat(" And ", plural(settings.size() - most_told, "more setting"), '.');
  return std::string(trimmed(words));
}

}  // namespace

Figure experiment_figure(const ExperimentChart& chart) {
  const std::string subject = subject_of(chart.experiment);
  const std::string common = common_settings(chart.experiment.spec());
  const std::string shortfall = describe_shortfall(chart.settings());
  const Sentence heading = say(strong(subject), common.empty() ? "" : ": ", common,
                               shortfall.empty() ? say("") : say('\n', warn(shortfall)));
  // A heat map needs more, to give its intervals.
  const float height = chart.view == ExperimentView::heat ? 560 : experiment_chart_height;
  Figure figure = flowing_figure(
      experiment_width, [chart, heading, height](draw::Painter& paint, draw::Rect& flow) {
        flow_paragraph(paint, flow, heading, {draw::body_size, paint.theme.text});
        const draw::Charted charted = draw_experiment(paint, flow, height, chart);
        flow_paragraph(paint, flow, charted.legend, {draw::small_size, paint.theme.dim});
      });
  figure.kind = kind_of(chart);
  figure.name = concat("experiment-", experiment_view_names[static_cast<std::size_t>(chart.view)]);
  figure.title = concat(figure.kind, ": ", subject, common.empty() ? "" : ", ", common);
  figure.description = results_in_words(chart);
  return figure;
}

}  // namespace stepback::press
