// The search tree, and beside it the number of nodes at each depth.
#pragma once

#include "draw/painter.hpp"
#include "draw/tree/tree_layout.hpp"

namespace stepback::draw {

class TreePicture {
 public:
  // The tree must outlive it.
  TreePicture(Rect rect, const SearchTree& tree);

  void draw(Painter& paint) const;
  void highlight(Painter& paint, const TreeShape& shape) const;

  Rect area() const { return area_; }
  const std::vector<TreeShape>& shapes() const { return shapes_; }
  Point at(const TreeShape& shape) const;
  // Of the triangle that stands for a folded subtree.
  Rect bounds(const TreeShape& shape) const;

  Rect bars() const { return bars_; }
  int depths_shown() const;
  Rect bar_of(int depth) const;

 private:
  float y_of(int depth) const;
  float pitch() const { return area_.h / static_cast<float>(levels_); }
  void draw_folded(Painter& paint, const TreeShape& shape) const;
  void draw_node(Painter& paint, const TreeShape& shape) const;
  void draw_bars(Painter& paint) const;

  const std::vector<Count>& by_depth_;
  int levels_;
  Rect area_;
  Rect bars_;
  std::vector<TreeShape> shapes_;
  float radius_;
};

}  // namespace stepback::draw
