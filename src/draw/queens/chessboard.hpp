// What every picture of queens is made from, and the small ones.
#pragma once

#include "draw/board/board_layout.hpp"
#include "queens/position.hpp"

namespace stepback::draw {

// Light and dark squares, or a plain ground where they would be too small to see.
void draw_chessboard(Painter& paint, const BoardLayout& board);
void draw_forbidden(Painter& paint, const BoardLayout& board, std::span<const Square> squares,
                    bool newly);
void draw_dashed_outline(Painter& paint, Rect rect, Colour colour, float thickness);
// Red where they attack, and green if they are a solution.
void draw_judged_queens(Painter& paint, const BoardLayout& board, const queens::Position& position,
                        float size);
// Joins a square to the queens that attack it.
void draw_attackers(Painter& paint, const BoardLayout& board, const queens::Position& position,
                    Square square);

void draw_mini_board(Painter& paint, Rect rect, const queens::Position& position);
// Smaller still: a block for each queen.
void draw_thumbnail(Painter& paint, Rect rect, const queens::Position& position);

}  // namespace stepback::draw
