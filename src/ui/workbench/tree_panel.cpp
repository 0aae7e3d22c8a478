// Pointing at the search tree.
#include "draw/board/figure.hpp"
#include "draw/tree/tree_picture.hpp"
#include "ui/workbench/panels.hpp"

namespace stepback::ui {
namespace {

struct TreeCursor {
  int from_end = 0;
};

void explain_depths(Context& ui, const TreePicture& picture, const SearchTree& tree) {
  std::string spoken = "Nodes by depth:";
  for (int depth = 0, end = picture.depths_shown(); depth < end; ++depth) {
    const Count nodes = tree.nodes_by_depth()[depth];
    if (ui.points_at(picture.bar_of(depth)))
      ui.show_tooltip(picture.bar_of(depth), concat(plural(nodes, "node"), " at depth ", depth));
    if (depth <= 32) spoken += concat(' ', nodes);
  }
  expose(ui, picture.bars(), "depths", spoken);
}

std::string describe_node(const PlacementNamer& name_of, const TreeShape& shape) {
  const SearchTree::Node& node = shape.node;
  if (node.depth == 0) return "The start";
  std::string text =
      concat("Step ", grouped(node.step), ": ", name_of({node.variable, node.value}));
  if (shape.branches == 1 && node.jumped_over) text += ", passed over by a jump";
  if (shape.branches == 1 && node.jumped_to) text += ", where a jump landed";
  if (!shape.folded)
    return text + (node.outcome == Outcome::dead_end   ? ", a dead end"
                   : node.outcome == Outcome::solution ? ", a solution"
                                                       : "");
  if (shape.branches > 1) text += concat(", and ", shape.branches - 1, " more like it");
  return concat(text, ". ", plural(node.size, "node"), " and ", plural(node.solutions, "solution"),
                " in all.");
}

void pick_node(Context& ui, const TreePicture& picture, const PlacementNamer& name_of) {
  const std::vector<TreeShape>& shapes = picture.shapes();
  const auto distance_to = [&](const TreeShape& shape) {
    return shape.folded && picture.bounds(shape).contains(ui.pointer.at)
               ? 6
               : (picture.at(shape) - ui.pointer.at).length();
  };
  const Interaction state =
      ui.interact({.name = "tree",
                   .role = Role::picture,
                   .label = "The search tree. Arrow keys choose a node; Enter goes to its step.",
                   .rect = picture.area().inset(-8)});
  const TreeShape* picked = nullptr;
  if (state.focused) {
    int& from_end = ui.memory.of<TreeCursor>().from_end;
    while (ui.take_key("ArrowLeft") || ui.take_key("ArrowUp")) ++from_end;
    while (ui.take_key("ArrowRight") || ui.take_key("ArrowDown")) --from_end;
    from_end = std::clamp(from_end, 0, static_cast<int>(shapes.size()) - 1);
    picked = &shapes[shapes.size() - 1 - from_end];
    if (state.activated) from_end = 0;
  } else if (state.hovered || state.clicked) {
    picked = &*std::ranges::min_element(shapes, {}, distance_to);
    if (distance_to(*picked) > 22) return;
  }
  if (picked == nullptr) return;
  picture.highlight(ui.paint, *picked);
  ui.show_tooltip(Rect::around(picture.at(*picked), 16, 16), describe_node(name_of, *picked));
  if (state.activated) ui.send({Verb::seek, 0, static_cast<double>(picked->node.step)});
}

}  // namespace

void tree_panel(Context& ui, Rect& flow, float height, const Run& run) {
  tree_panel(
      ui, flow, height, ui.app.workbench().player(), run,
      [&](Assignment made) { return run.spec.instance->describe(run.spec, made); },
      tree_labels(run.spec));
}

void tree_panel(Context& ui, Rect& flow, float height, const Player& player, const Run& run,
                const PlacementNamer& name_of, const TreeLabels& labels) {
  const bool jumps = run.spec.traits().jumps_back;
  const Rect rect = flow.cut_top(height - ui.row_height - (jumps ? 40 : 22));
  const TextStyle legend{12, ui.theme.dim};
  flow_words(ui.paint, flow, "Red boxes are dead ends. Pick a node to go to it.", legend, 18);
  if (jumps) flow_words(ui.paint, flow, "An arrow is a jump, past the ringed nodes.", legend, 18);
  flow.cut_top(4);
  ui.paint.text({rect.right() - 58, rect.y - 22, 58, 16}, "By depth", {12, ui.theme.dim});
  const SearchTree& tree = *run.machine().tree();
  const TreePicture picture(rect, tree, labels);
  picture.draw(ui.paint);
  explain_depths(ui, picture, tree);
  pick_node(ui, picture, name_of);
  const int columns = flow.w >= 4 * std::max(32.0F, ui.row_height) + 130 ? 2 : 1;
  Rect row = flow.cut_top(ui.row_height, 6);
  jump_control(ui, row.column(0, columns, 6), player, "backtrack", Verb::jump_backtrack,
               &Counters::backtracks);
  if (columns == 1) row = flow.cut_top(ui.row_height, 6);
  jump_control(ui, row.column(columns - 1, columns, 6), player, "solution", Verb::jump_solution,
               &Counters::solutions);
}

}  // namespace stepback::ui
