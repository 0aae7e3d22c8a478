// Large values over small names, side by side.
#pragma once

#include "draw/painter.hpp"
#include "runs/report.hpp"

namespace stepback::draw {

void draw_counters(Painter& paint, Rect rect, const std::vector<NamedCounter>& counters);

}  // namespace stepback::draw
