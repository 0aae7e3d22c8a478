// The board on which queens are placed by hand.
#pragma once

#include "draw/board/board_layout.hpp"
#include "queens/position.hpp"

namespace stepback::draw {

BoardShape position_board_shape(const queens::Position& position);
void draw_position_board(Painter& paint, const BoardLayout& board,
                         const queens::Position& position);

}  // namespace stepback::draw
