// Boards that are too small to have their rows numbered.
#pragma once

#include "core/solver.hpp"
#include "draw/painter.hpp"

namespace stepback::draw {

struct SmallBoard {
  Rect frame;
  int n;
  bool by_columns = false;

  Rect square(Assignment at) const;
  // The squares of the rows from `first`, and short of `end`.
  Rect rows(int first, int end) const;
  // A plain ground, if they would be narrower than `least_side`.
  void draw_squares(Painter& paint, float least_side = 9) const;
};

}  // namespace stepback::draw
