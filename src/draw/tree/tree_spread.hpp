// Sets a search tree out as a book prints it, with each choice in a box. A tree that is too deep
// for its room is cut into bands, which stand side by side like a newspaper's columns.
#pragma once

#include <optional>

#include "draw/painter.hpp"
#include "draw/tree/tree_labels.hpp"
#include "draw/tree/tree_layout.hpp"

namespace stepback::draw {

// Its lengths are in ems, the size of its type.
struct TreeSpread {
  static constexpr float box_height = 1.36F;
  static constexpr float least_pitch = 2;
  // Under the last row, for a cross or a tick.
  static constexpr float tail = 1.2F;
  // Of the names of rows, and the counts under a folded subtree.
  static constexpr float small_type = 0.85F;

  struct Box {
    std::string text;
    int row = 0;
    // It is no node: it ends a branch at the foot of a band, or takes it up again in the next.
    bool is_link = false;
    // The shape that it stands for or continues, in the tree as it was before any cut.
    int source = 0;
    float width = 0;
    float x = 0;
    // How far to its right the arrow runs, of a jump that lands on it.
    float lane = 0;
  };
  // Of the variable that all of a band's nodes in one row are for.
  struct RowName {
    std::string text;
    int row;
    // The band's nodes lie between these.
    float left;
    float right;
  };

  // A box for each shape.
  std::vector<TreeShape> shapes;
  std::vector<Box> boxes;
  std::vector<RowName> names;
  // Some node names its own variable.
  bool has_mixed_row = false;
  float width = 0;
  int last_row = 0;
  // The em, in layout units, at which it fits its room.
  float size = 0;

  float height(float pitch) const {
    return static_cast<float>(last_row) * pitch + box_height + tail;
  }
};

// Whole if it can be read so, and otherwise folded as little as will do. Empty if even its current
// path is too much for the room.
std::optional<TreeSpread> spread_out(const Painter& paint, Rect room, const SearchTree& tree,
                                     const TreeLabels& labels);
// The same for a tree that will become `grown`. If that can be shown whole, each node is already
// where it will be then.
std::optional<TreeSpread> spread_towards(const Painter& paint, Rect room, const SearchTree& tree,
                                         const SearchTree& grown, const TreeLabels& labels);

}  // namespace stepback::draw
