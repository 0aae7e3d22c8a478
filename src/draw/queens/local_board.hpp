// The board of a local search: the attacks, the move being weighed, and its row's conflict counts.
#pragma once

#include "draw/board/board_art.hpp"

namespace stepback::draw {

BoardShape local_board_shape(const Moment& moment);
void draw_local_board(Painter& paint, const BoardLayout& board, const Moment& moment);

}  // namespace stepback::draw
