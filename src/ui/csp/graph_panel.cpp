#include "ui/csp/graph_panel.hpp"

#include "draw/csp/graph_picture.hpp"
#include "ui/csp/graph_control.hpp"

namespace stepback::ui {
namespace {

constexpr std::string_view keys_in_words =
    " Arrow keys, or [ and ], choose a variable. Plus and minus zoom.";

// One text for the whole graph. The cursor reaches any variable that it leaves out.
void speak_of_graph(Context& ui, const DiagramView& view, const std::string& name,
                    const GraphScene& scene) {
  expose(ui, view.frame, name + ":state", graph_in_words(*view.diagram.model, scene));
}

bool is_struck(const DiagramView& view, const GraphScene& scene, DiagramView::Target target) {
  return target.value != none &&
         !has(scene.left_to(*view.diagram.model, view.diagram.spots[target.spot].variable),
              target.value);
}

// `insight` is null where there is none, or where what it says might answer a question.
void explain_target(Context& ui, const GraphControl& graph, const GraphScene& scene,
                    const Insight* insight) {
  const DiagramView view = graph.view();
  const csp::Model& model = *view.diagram.model;
  const DiagramView::Target target = graph.inspected();
  if (target.constraint != none) {
    const Point at = ui.pointer.touch ? view.middle_of(target.constraint) : ui.pointer.at;
    ui.show_tooltip(Rect::around(at, 16, 16), model.wording(target.constraint));
  }
  if (target.spot == none) return;
  const Diagram::Spot& spot = view.diagram.spots[target.spot];
  const Rect card = view.rect_of(target.spot);
  if (card.clipped_to(view.frame).empty()) return;
  ui.paint.push_clip(view.frame);
  // A finger's tap on any other value selects its variable.
  const bool spare = target.value != none && scene.value_of(spot.variable) != none &&
                     insight != nullptr && !ui.pointer.touch;
  if (spare || is_struck(view, scene, target)) {
    const Assignment lost{spot.variable, target.value};
    ui.paint.outline(spot.shape.chip(card, target.value).inset(-2), ui.theme.text, 5, 2);
    if (insight != nullptr && insight->explain_loss) {
      ui.show_tooltip(card, insight->explain_loss(lost).text());
    } else if (!has(model.variables[spot.variable].allowed, target.value)) {
      ui.show_tooltip(card, concat("Ruled out by ", model.wording_against(lost), '.'));
    }
  } else if (graph.has_focus() || view.scale() < least_chip_scale) {
    ui.paint.outline(card.inset(-3), ui.theme.text, card_corner(card) + 3, 2);
    ui.show_tooltip(card, insight != nullptr && insight->explain
                              ? insight->explain(spot.variable).text()
                              : state_in_words(model, scene, spot.variable));
  }
  ui.paint.pop_clip();
}

void show_graph(Context& ui, const GraphControl& graph, const std::string& name,
                const GraphScene& scene, const Insight* insight) {
  if (!graph.is_blank()) draw_graph(ui.paint, graph.view(), scene, graph.inspected().constraint);
  speak_of_graph(ui, graph.view(), name, scene);
  explain_target(ui, graph, scene, insight);
}

void select_chosen(Context& ui, const GraphControl& graph, const GraphScene& scene) {
  const DiagramView::Target chosen = graph.chosen();
  if (chosen.spot == none || is_struck(graph.view(), scene, chosen)) return;
  const int variable = graph.view().diagram.spots[chosen.spot].variable;
  ui.send({Verb::select_cell, variable == scene.selected ? none : variable});
}

}  // namespace

void graph_panel(Context& ui, Rect rect, const std::string& name, const Moment& moment) {
  GraphControl graph(ui, rect,
                     {name,
                      concat("The constraint graph.", keys_in_words,
                             moment.quiz ? "" : " Enter selects, and I, J, K and L move it."),
                      csp::brought_to(moment.spec), !moment.quiz});
  const GraphScene scene = scene_of(moment);
  const bool moved_on = ui.changed(name + ":step", concat(moment.machine.steps_taken(),
                                                          moment.question() != nullptr ? "?" : ""));
  if (moved_on) graph.forget_tap();
  // While it plays, the view stays where it was put.
  if (moved_on && scene.active != none && !ui.app.workbench().player().playing())
    graph.bring_into_view(scene.active);
  if (ui.changed(name + ":selected", concat(scene.selected)) && scene.selected != none)
    graph.bring_into_view(scene.selected);
  show_graph(ui, graph, name, scene, moment.asking() ? nullptr : &moment.insight);
  if (!moment.quiz) select_chosen(ui, graph, scene);
  if (moment.question() == nullptr) return;
  const std::vector<std::string>& rows = moment.question()->rows;
  for (int row = 0; row < std::min<int>(most_spoken_variables, std::ssize(rows)); ++row)
    expose(ui, graph.view().frame, concat("board:row:", row), rows[row]);
}

void draft_graph(Context& ui, Rect rect) {
  const csp::Brought& brought = csp::brought_to(ui.app.workbench().subject());
  const GraphControl graph(
      ui, rect, {"board", concat("The graph of your model.", keys_in_words), brought, true, true});
  const Board givens = brought.start->givens();
  show_graph(ui, graph, "board", scene_of(*brought.start->model, givens), nullptr);
  if (givens.empty())
    draw_words(ui.paint, graph.view().frame.inset(12),
               "Your variables will appear here as you type.", {body_size, ui.theme.dim},
               Align::centre);
}

void trace_graph(Context& ui, Rect rect, const TraceMoment& moment) {
  GraphControl graph(ui, rect,
                     {"board", concat("Your program's assignments.", keys_in_words),
                      csp::brought_to(moment.spec), false});
  const GraphScene scene = scene_of(moment);
  if (ui.changed("board:traced", concat(scene.active)) && scene.active != none)
    graph.bring_into_view(scene.active);
  show_graph(ui, graph, "board", scene, nullptr);
}

}  // namespace stepback::ui
