// The board of a systematic queens search, with the reason for its last step.
#pragma once

#include "draw/board/board_art.hpp"

namespace stepback::draw {

BoardShape search_board_shape(const Moment& moment, Rect room);
void draw_search_board(Painter& paint, const BoardLayout& board, const Moment& moment);
void draw_search_margins(Painter& paint, const BoardLayout& board, const Moment& moment);

// The whole of a row, or by columns of a column.
Rect line_of(const BoardLayout& board, const RunSpec& spec, int variable);
// Where an open row's number of free squares is written; empty if it is not.
Rect free_count_place(const BoardLayout& board, const Moment& moment, int row);

}  // namespace stepback::draw
