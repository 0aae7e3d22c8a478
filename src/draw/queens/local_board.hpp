// The board of a local search: the attacks, the move being weighed, and its row's conflict counts.
#pragma once

#include "draw/board/board_art.hpp"

namespace stepback::draw {

// With more in view, it shows only how thickly they lie.
inline constexpr int most_queens_drawn = 2000;

BoardShape local_board_shape(const Moment& moment);
void draw_local_board(Painter& paint, const BoardLayout& board, const Moment& moment);

}  // namespace stepback::draw
