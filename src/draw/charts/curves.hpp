// Up to eight curves on one chart. No two have both the same line and the same marker, so no colour
// is needed to tell them apart.
#pragma once

#include "draw/painter.hpp"

namespace stepback::draw {

void draw_curve_piece(Painter& paint, Point from, Point to, std::size_t curve);
void draw_curve_marker(Painter& paint, Point at, std::size_t curve);
// The key: each curve's number, line, marker and name.
void draw_curve_names(Painter& paint, Rect& flow, std::span<const std::string> names);

}  // namespace stepback::draw
