#include "press/trace_figures.hpp"

#include "draw/board/figure.hpp"
#include "draw/charts/history.hpp"
#include "press/plate_figure.hpp"
#include "press/ruler.hpp"
#include "press/tree_figure.hpp"

namespace stepback::press {
namespace {

Figure named_as_traced(Figure figure, const RunSpec& spec, Count step, Show show) {
  figure.title = concat(figure.kind, ": ", draw::plates_of(spec).names(spec).title,
                        ". Your own search, step ", grouped(step));
  figure.name = concat("own-search-step-", step, '-', show_names[static_cast<std::size_t>(show)]);
  return figure;
}

std::string pieces_in_words(const TraceMoment& moment) {
  constexpr int most_named = 100;
  std::string words;
  int pieces = 0;
  for (int variable = 0; variable < std::ssize(moment.board); ++variable) {
    if (moment.board[variable] == none) continue;
    if (pieces == most_named) return words + ", and more.";
    words += concat(pieces == 0 ? "It holds " : "; ",
                    moment.convention.piece_name({variable, moment.board[variable]}));
    ++pieces;
  }
  return pieces == 0 ? "It is empty." : words + '.';
}

draw::Plate traced_grid(const TraceMoment& moment) {
  const draw::BoardShape shape = draw::shape_of(moment);
  const draw::Point size = draw::plate_size(measuring_painter(), shape);
  return {"Board", size, pieces_in_words(moment), "", [moment, shape, size](draw::Painter& paint) {
            draw::BoardShape whole = shape;
            whole.legible_square = 0;  // nobody can zoom it
            draw_trace(paint, {paint, {0, 0, size.x, size.y}, whole}, moment);
          }};
}

}  // namespace

Figure traced_board(const TraceMoment& moment, Count step) {
  const auto own = draw::plates_of(moment.spec).trace;
  draw::Plate plate =
      own != nullptr ? own(moment, {measuring_painter(), false, true}) : traced_grid(moment);
  if (const Mistake* mistake = moment.mistake) {
    plate.note += concat(mistake->expected_at.empty() ? "" : " ✓ is what was expected.",
                         mistake->got_at ? " × is what the code did." : "");
  }
  if (!moment.missing.empty()) plate.note += " ✓ is missing from the answer.";
  if (!moment.extra.empty()) plate.note += " × should not be in the answer.";
  return named_as_traced(figure_from(std::move(plate)), moment.spec, step, Show::board);
}

Figure traced_tree(const TraceMoment& moment, const Machine& machine, const SearchTree* grown) {
  return named_as_traced(tree_figure({moment.spec, machine, &moment.convention, false, grown}),
                         moment.spec, machine.steps_taken(), Show::tree);
}

Figure traced_chart(const RunSpec& spec, const Timeline& timeline) {
  const auto chart_in = [&spec, &timeline](const draw::Theme& theme) {
    draw::Chart chart = draw::cost_chart(theme, timeline.series(), spec.problem().cost);
    if (timeline.now().tree() != nullptr) chart.title = "Depth of the search";
    return chart;
  };
  constexpr draw::Rect whole{0, 0, 620, 300};
  return named_as_traced(
      figure_from({"Chart",
                   {whole.w, whole.h},
                   concat(chart_in(draw::light_theme).title, ": ", timeline.now().current_level(),
                          " at step ", grouped(timeline.step()), '.'),
                   "The upright line is the present step, and the steps after it are pale.",
                   [chart_in, &timeline, whole](draw::Painter& paint) {
                     draw_chart(paint, whole, chart_in(paint.theme), timeline, true);
                   }}),
      spec, timeline.step(), Show::charts);
}

}  // namespace stepback::press
