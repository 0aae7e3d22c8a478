// The figure of a search with many boards.
#pragma once

#include "draw/board/board_art.hpp"

namespace stepback::draw {

void draw_population(Painter& paint, Rect room, const Moment& moment);
std::string describe_population(const Moment& moment);

}  // namespace stepback::draw
