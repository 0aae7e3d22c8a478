// Every task of a count as a tile: pale while it waits, solid when done, and half in the thief's
// colour if stolen.
#pragma once

#include "counting/plan.hpp"
#include "draw/painter.hpp"
#include "jobs/crew.hpp"

namespace stepback::draw {

struct Tiles {
  Rect area;
  int columns = 1;
  float side = 0;

  Tiles(Rect rect, int count);

  Rect of(int task, int length = 1) const;
  int at(Point point) const;
};

void draw_tiles(Painter& paint, const Tiles& tiles, const Crew& crew, const counting::Plan& plan);

}  // namespace stepback::draw
