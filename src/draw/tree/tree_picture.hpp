// The search tree: as dots, beside the number of nodes at each depth, or as boxes with labels.
#pragma once

#include "draw/tree/tree_spread.hpp"

namespace stepback::draw {

enum class TreeMark { path, dead_end, solution, jump, passed_over, folded, link, count_ };

class TreePicture {
 public:
  // As dots. The tree must outlive it. With labels, rows and nodes are named where there is room.
  TreePicture(Rect rect, const SearchTree& tree, TreeLabels labels = {});
  // As boxes, in the middle of `rect`.
  TreePicture(Rect rect, const SearchTree& tree, TreeSpread spread);

  void draw(Painter& paint) const;
  void highlight(Painter& paint, const TreeShape& shape) const;

  // For a key.
  bool has_boxes() const { return !spread_.boxes.empty(); }
  bool shows(TreeMark mark) const;
  // `size` is that of the type beside it.
  void draw_mark(Painter& paint, TreeMark mark, Point centre, float size) const;
  // Above 1 if there are more levels than room, and only one in so many is drawn.
  int level_stride() const { return stride_; }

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
  bool is_drawn(const TreeShape& shape) const;
  const TreeShape& tip() const;
  void draw_edges(Painter& paint) const;
  void draw_jumps(Painter& paint) const;

  void draw_folded(Painter& paint, const TreeShape& shape) const;
  void draw_node(Painter& paint, const TreeShape& shape) const;
  void draw_names(Painter& paint) const;
  // How far a row is free on each side of a node.
  std::pair<float, float> free_beside(const TreeShape& shape) const;
  void draw_bars(Painter& paint) const;

  const TreeSpread::Box& box_of(const TreeShape& shape) const;
  // A dot's has no size.
  Rect rect_of(const TreeShape& shape) const;
  void draw_rows(Painter& paint) const;
  void draw_box(Painter& paint, const TreeShape& shape) const;
  void draw_under_box(Painter& paint, const TreeShape& shape) const;

  const std::vector<Count>& by_depth_;
  TreeLabels labels_;
  TreeSpread spread_;
  int levels_;
  int stride_ = 1;
  Rect row_names_;
  Rect area_;
  Rect bars_;
  std::vector<TreeShape> shapes_;
  float radius_ = 0;
};

}  // namespace stepback::draw
