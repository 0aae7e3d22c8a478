#include "draw/tree/tree_layout.hpp"

#include <algorithm>
#include <cmath>

namespace stepback::draw {
namespace {

using Node = SearchTree::Node;

// Everything from `detail_from` on is shown; before it, only its ancestors and their children.
std::vector<TreeShape> shapes_of(const std::vector<Node>& nodes, std::size_t detail_from,
                                 bool merge) {
  std::vector<bool> kept(nodes.size(), true);
  int depth_limit = nodes[detail_from].depth;
  for (std::size_t i = detail_from; i-- > 0;) {
    kept[i] = nodes[i].depth <= depth_limit;
    if (kept[i]) depth_limit = nodes[i].depth;
  }

  std::vector<TreeShape> shapes;
  std::vector<int> latest_at_depth;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    if (!kept[i]) continue;
    const Node& node = nodes[i];
    const bool opens = i + 1 < nodes.size() && kept[i + 1] && nodes[i + 1].depth > node.depth;
    const bool mergeable = merge && i < detail_from && node.finished && !opens;
    if (mergeable && shapes.back().node.depth == node.depth) {
      TreeShape& sibling = shapes.back();
      sibling.node.size += node.size;
      sibling.node.solutions += node.solutions;
      sibling.node.deepest = std::max(sibling.node.deepest, node.deepest);
      sibling.folded = true;
      ++sibling.branches;
      continue;
    }
    latest_at_depth.resize(node.depth);
    const int parent = node.depth == 0 ? none : latest_at_depth.back();
    latest_at_depth.push_back(static_cast<int>(shapes.size()));
    shapes.push_back({.node = node, .parent = parent, .folded = !opens && node.size > 1});
  }
  return shapes;
}

// A folded subtree is wider for every tenfold in its size.
double width_of(const TreeShape& leaf) {
  return leaf.folded ? 1.2 + 0.6 * std::log10(static_cast<double>(leaf.node.size)) : 1;
}

double total_width(const std::vector<TreeShape>& shapes) {
  double total = 0;
  for (std::size_t i = 0; i < shapes.size(); ++i)
    total += is_leaf(shapes, i) ? width_of(shapes[i]) : 0;
  return total;
}

void place(std::vector<TreeShape>& shapes) {
  constexpr double fewest_columns = 6;
  const double used = total_width(shapes);
  const double total = std::max(used, fewest_columns);
  // Children come after their parent, so going backwards meets them first.
  std::vector<double> rightmost_child(shapes.size(), -1);
  double right = (total + used) / 2 / total;
  for (std::size_t i = shapes.size(); i-- > 0;) {
    TreeShape& shape = shapes[i];
    if (is_leaf(shapes, i)) {
      shape.width = width_of(shape) / total;
      shape.x = right - shape.width / 2;
      right -= shape.width;
    } else {
      shape.x = (shapes[i + 1].x + rightmost_child[i]) / 2;
    }
    if (shape.parent != none)
      rightmost_child[shape.parent] = std::max(rightmost_child[shape.parent], shape.x);
  }
}

}  // namespace

std::vector<TreeShape> lay_out(const SearchTree& tree, double columns) {
  const std::vector<Node>& nodes = tree.nodes();
  std::size_t low = 0;
  std::size_t high = nodes.size() - 1;
  // Siblings merge when they alone would crowd out the recent detail.
  const bool merge = total_width(shapes_of(nodes, high, false)) > 0.7 * columns;
  while (low < high) {
    const std::size_t middle = (low + high) / 2;
    if (total_width(shapes_of(nodes, middle, merge)) <= columns) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  std::vector<TreeShape> shapes = shapes_of(nodes, low, merge);
  place(shapes);
  return shapes;
}

bool is_leaf(const std::vector<TreeShape>& shapes, std::size_t index) {
  return index + 1 == shapes.size() || shapes[index + 1].parent != static_cast<int>(index);
}

// A jump passes over last children only, since it leaves their later siblings untried.
int deepest_passed_over(const std::vector<TreeShape>& shapes, int above) {
  int deepest = above;
  for (int i = above + 1; i < std::ssize(shapes) && shapes[i].parent >= above; ++i) {
    if (shapes[i].parent == deepest && shapes[i].node.jumped_over) deepest = i;
  }
  return deepest;
}

// They are among the last node's ancestors, straight below the highest that is finished.
std::vector<int> passed_over(const SearchTree& tree) {
  std::vector<int> variables;
  const std::vector<Node>& nodes = tree.nodes();
  int depth = nodes.back().depth + 1;
  for (std::size_t i = nodes.size() - 1; i > 0; --i) {
    if (nodes[i].depth >= depth) continue;
    depth = nodes[i].depth;
    if (!nodes[i].finished) break;
    // A node that was not passed over, and is not the highest, ends an earlier jump.
    if (!variables.empty() && variables.back() == none) variables.clear();
    variables.push_back(nodes[i].jumped_over ? nodes[i].variable : none);
  }
  std::erase(variables, none);
  return variables;
}

}  // namespace stepback::draw
