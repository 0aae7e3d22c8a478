#include "press/run_figures.hpp"

#include "draw/board/figure.hpp"
#include "draw/board/plate.hpp"
#include "draw/charts/history.hpp"
#include "draw/paragraph.hpp"
#include "draw/pseudocode.hpp"
#include "press/plate_figure.hpp"
#include "press/scaled_canvas.hpp"
#include "press/tree_figure.hpp"
#include "runs/narration.hpp"

namespace stepback::press {
namespace {

using draw::Painter;
using draw::Plate;
using draw::Rect;

constexpr float code_plate_spacing = 24;
constexpr float chart_plate_width = 620;
constexpr float gap_between_runs = 32;
constexpr draw::TextStyle run_name_style{17, {}, draw::Face::bold};

bool offers(const std::vector<Show>& shows, Show show) {
  return std::ranges::count(shows, show) > 0;
}

std::string algorithm_title(const RunSpec& spec) { return oriented(spec, spec.algorithm->title); }

// Lower-case ASCII words and hyphens, which any file system and any \includegraphics takes.
std::string file_stem(std::string_view words, std::size_t longest) {
  std::string stem;
  for (const char c : words.substr(0, longest)) {
    if (is_letter(c) || is_digit(c)) {
      stem += is_digit(c) ? c : static_cast<char>(upper(c) - 'A' + 'a');
    } else if (!stem.empty() && stem.back() != '-') {
      stem += '-';
    }
  }
  if (stem.ends_with('-')) stem.pop_back();
  return stem;
}

STEPBACK_ON_DEMAND Plate code_plate(const RunSpec& spec, const Machine& machine, bool in_quiz) {
  constexpr float bar_room = 6;
  Painter ruler = measuring_painter();
  const std::vector<CodeLine>& code = spec.algorithm->code;
  const auto lit = in_quiz ? std::nullopt : std::optional(current_line(*spec.algorithm, machine));
  std::string words;
  Rect flow{bar_room, 0, 240, 1e4F};
  for (const CodeLine& line : code) {
    const std::string text = text_of(spec, line);
    flow.w = std::max(flow.w, ruler.width_of(text, {14, {}, draw::Face::code}) + 8);
    words += text + '\n';
  }
  if (lit) words += concat("The current line is: ", trimmed(text_of(spec, code[*lit])), '\n');
  return {"Pseudocode",
          {flow.w + 2 * bar_room, static_cast<float>(code.size()) * code_plate_spacing},
          words,
          "",
          [&spec, lit, flow](Painter& paint) {
            Rect rest = flow;
            draw::draw_pseudocode(paint, rest, spec, lit, code_plate_spacing);
          }};
}

// Up to the present step, and with nothing of any later one.
Series history_of(const RunScene::Run& run) {
  const Machine& now = run.timeline->now();
  Series series = run.history != nullptr ? *run.history : run.timeline->series();
  series.forget_after(now.steps_taken() / series.width() * series.width());
  if (series.last_step() < now.steps_taken())
    series.record(now, {now.current_level(), now.current_level()});
  return series;
}

void widen_axes(std::span<draw::Chart> charts, std::span<const draw::Chart> others) {
  for (draw::Chart& chart : charts) {
    const auto same = std::ranges::find(others, chart.name, &draw::Chart::name);
    if (same == others.end()) continue;
    chart.axis.least = std::min(chart.axis.least, same->axis.least);
    chart.axis.most = std::max(chart.axis.most, same->axis.most);
  }
}

// Two runs are drawn to one scale, as far as they measure the same thing.
STEPBACK_ON_DEMAND Plate charts_plate(const RunScene& scene, const RunScene::Run& run) {
  const RunSpec& spec = *run.spec;
  const Series series = history_of(run);
  std::vector<draw::Chart> charts = draw::charts_of(draw::light_theme, spec, series);
  Count last_step = 0;
  for (const RunScene::Run& each : scene.runs) {
    const Series longest = each.finale != nullptr ? each.finale->history : history_of(each);
    last_step = std::max(last_step, longest.last_step());
    if (each.spec->traits().family == spec.traits().family)
      widen_axes(charts, draw::charts_of(draw::light_theme, *each.spec, longest));
  }
  std::string words;
  for (const draw::Chart& chart : charts) {
    if (chart.samples.empty()) continue;
    const auto at = [&](const draw::Sample& sample) {
      return concat(rounded_number(sample.value, chart.digits), chart.axis.unit, " at step ",
                    grouped(sample.step));
    };
    words += concat(chart.title, ": from ", at(chart.samples.front()), " to ",
                    at(chart.samples.back()), ". ");
    if (!chart.second.empty())
      words += concat("The ", chart.second_name, " ends at ", at(chart.second.back()), ". ");
  }
  const Rect whole{0, 0, chart_plate_width, charts.size() > 1 ? 450.0F : 300};
  return {charts.size() > 1 ? "Charts" : "Chart",
          {whole.w, whole.h},
          words,
          "",
          [&spec, series, charts, last_step, whole](Painter& paint) {
            std::vector<draw::Chart> own = draw::charts_of(paint.theme, spec, series);
            for (std::size_t i = 0; i < own.size(); ++i) own[i].axis = charts[i].axis;
            draw::draw_charts_so_far(paint, whole, own, last_step);
          }};
}

Plate machine_plate(const RunSpec& spec, const Machine& machine, Show show, const RunScene& scene) {
  if (show == Show::code) return code_plate(spec, machine, scene.in_quiz);
  const draw::PlateArt& art = draw::plates_of(spec);
  const auto make = show == Show::table ? art.table : show == Show::queue ? art.queue : art.board;
  // What has been picked and not yet checked is no more part of a figure than a selection is.
  const auto picks =
      std::make_shared<std::vector<int>>(scene.answered ? scene.picks : std::vector<int>());
  std::optional<draw::QuizView> quiz;
  if (scene.in_quiz) quiz = {scene.question, *picks, scene.answered};
  Plate plate = make({spec, machine, 1, none, quiz},
                     {measuring_painter(), scene.steady, scene.hurried, show == Show::graph});
  plate.paint = [picks, draw = std::move(plate.paint)](Painter& paint) { draw(paint); };
  return plate;
}

Figure unnamed_figure(const RunScene& scene, const RunScene::Run& run, Show show) {
  if (show == Show::tree) {
    const SearchTree* grown =
        run.finale != nullptr && run.finale->tree ? &*run.finale->tree : nullptr;
    return tree_figure({*run.spec, run.timeline->now(), nullptr, scene.runs.size() > 1, grown});
  }
  if (show == Show::charts) return figure_from(charts_plate(scene, run));
  return figure_from(machine_plate(*run.spec, run.timeline->now(), show, scene));
}

// Puts `part` to the right of all that `whole` holds, under a heading this tall.
void add_beside(Figure& whole, Figure part, const std::string& name, float heading) {
  const float left = whole.paint ? std::ceil(whole.width) + gap_between_runs : 0;
  const Rect title{left, 0, std::max(part.width, 260.0F), heading};
  whole.kind = part.kind;
  whole.description += concat(whole.paint ? " " : "", name, ". ", part.description);
  whole.width = title.right();
  whole.height = std::max(whole.height, heading + part.height);
  whole.paint = [before = std::move(whole.paint), own = std::move(part.paint), name,
                 title](Painter& paint) {
    if (before) before(paint);
    draw::draw_words(paint, title.inset(title.w * 0.05F, 0), name,
                     {run_name_style.size, paint.theme.text, run_name_style.face},
                     draw::Align::centre);
    paint_at(paint, {title.x, title.h}, own);
  };
}

Figure side_by_side(const RunScene& scene, std::span<const RunScene::Run* const> runs, Show show) {
  std::vector<Figure> parts;
  float heading = 0;
  parts.reserve(runs.size());
  for (const RunScene::Run* run : runs) {
    Figure& part = parts.emplace_back(unnamed_figure(scene, *run, show));
    part.title = run->name.empty() ? algorithm_title(*run->spec) : run->name;
    heading = std::max(heading, draw::words_height(measuring_painter(), part.title, run_name_style,
                                                   std::max(part.width, 260.0F) * 0.9F));
  }
  Figure whole;
  for (const Figure& part : parts) add_beside(whole, part, part.title, std::ceil(heading) + 14);
  return whole;
}

// `rival` is the second of two runs, or null; a draft has no step.
Figure named(Figure figure, const RunScene& scene, const RunSpec& spec, const RunSpec* rival,
             std::optional<Count> step) {
  const auto [title, stem] = draw::plates_of(spec).names(spec);
  figure.title = title;
  std::string rest;
  if (step) {
    figure.title += concat(": ", algorithm_title(spec),
                           rival != nullptr ? " beside " + algorithm_title(*rival) : "", ", step ",
                           grouped(*step));
    rest =
        concat(spec.algorithm->name, rival != nullptr ? concat(" vs ", rival->algorithm->name) : "",
               scene.in_quiz ? " quiz" : "", " step ", *step);
  }
  figure.title += concat(" (", file_stem(figure.kind, 20), ')');
  figure.name = concat(file_stem(stem, 40), '-', file_stem(concat(rest, ' ', figure.kind), 120));
  figure.caption = scene.caption;
  figure.link = scene.link;
  if (!scene.caption.spans.empty()) figure.description += ' ' + scene.caption.text();
  return figure;
}

}  // namespace

Finale finale_of(const RunScene::Run& run) {
  const SearchTree* tree = run.timeline->now().tree();
  return {history_of(run), tree != nullptr ? std::optional(*tree) : std::nullopt};
}

std::vector<Show> figures_of(const RunSpec& spec) {
  const draw::PlateArt& art = draw::plates_of(spec);
  const Traits& traits = spec.traits();
  std::vector shows{Show::board};
  if (art.has_plain_form != nullptr && art.has_plain_form(spec)) shows.push_back(Show::graph);
  if (traits.family == Family::systematic) shows.push_back(Show::tree);
  if (art.table != nullptr && traits.family != Family::local) shows.push_back(Show::table);
  if (art.queue != nullptr && traits.queues_arcs) shows.push_back(Show::queue);
  if (traits.family != Family::inference) shows.push_back(Show::charts);
  shows.push_back(Show::code);
  return shows;
}

std::vector<Show> figures_of(const RunScene& scene) {
  std::vector<Show> shows;
  const auto add = [&](const RunSpec& spec) {
    for (const Show show : figures_of(spec)) {
      const bool is_board = show == Show::board || show == Show::graph;
      // The others point at the last step, which is often at the answer to the next.
      const bool suits_quiz = is_board || show == Show::code;
      if ((is_board || scene.draft == nullptr) && (suits_quiz || !scene.in_quiz) &&
          !offers(shows, show))
        shows.push_back(show);
    }
  };
  if (scene.draft != nullptr) {
    add(*scene.draft);
  } else {
    for (const RunScene::Run& run : scene.runs) add(*run.spec);
  }
  return shows;
}

bool lay_out(const RunSpec& spec, Show show, const OutOfTime& out_of_time) {
  const auto slice = draw::plates_of(spec).lay_out;
  if (slice == nullptr || (show != Show::board && show != Show::graph)) return true;
  while (!slice(spec, show == Show::graph)) {
    if (out_of_time()) return false;
  }
  return true;
}

Figure run_figure(const RunScene& scene, Show show) {
  if (!offers(figures_of(scene), show)) show = Show::board;
  if (const RunSpec* draft = scene.draft) {
    return named(figure_from(draw::plates_of(*draft).draft(
                     *draft, {measuring_painter(), false, scene.hurried, show == Show::graph})),
                 scene, *draft, nullptr, {});
  }
  std::vector<const RunScene::Run*> shown;
  Count step = 0;
  for (const RunScene::Run& run : scene.runs) {
    if (!offers(figures_of(*run.spec), show)) continue;
    shown.push_back(&run);
    step = std::max(step, run.timeline->step());
  }
  return named(scene.runs.size() > 1 ? side_by_side(scene, shown, show)
                                     : unnamed_figure(scene, *shown[0], show),
               scene, *shown[0]->spec, shown.size() > 1 ? shown[1]->spec : nullptr, step);
}

Figure machine_figure(const RunSpec& spec, const Machine& machine, Show show,
                      const RunScene& scene) {
  if (!offers(figures_of(spec), show)) show = Show::board;
  const bool is_tree = show == Show::tree && machine.tree() != nullptr;
  return named(is_tree ? tree_figure({spec, machine})
                       : figure_from(machine_plate(spec, machine, show, scene)),
               scene, spec, nullptr, machine.steps_taken());
}

}  // namespace stepback::press
