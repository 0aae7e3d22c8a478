// Fits a search tree into a given width, by folding its oldest finished subtrees first.
#pragma once

#include "timeline/search_tree.hpp"

namespace stepback::draw {

struct TreeShape {
  SearchTree::Node node;  // for merged siblings: the first, with the totals of all
  int parent = none;      // an index into the layout
  int branches = 1;       // how many siblings it stands for
  bool folded = false;
  // As shares of the whole width.
  double x = 0;
  double width = 0;
};

// `columns` is how many plain leaves fit side by side. The current path is never folded.
std::vector<TreeShape> lay_out(const SearchTree& tree, double columns);

bool is_leaf(const std::vector<TreeShape>& shapes, std::size_t index);
// Where the jump began that came up to a shape. That shape itself, if none did.
int deepest_passed_over(const std::vector<TreeShape>& shapes, int above);

// The variables that a backjump went past, if that was the tree's last step.
std::vector<int> passed_over(const SearchTree& tree);

}  // namespace stepback::draw
