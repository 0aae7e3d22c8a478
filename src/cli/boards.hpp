// Boards drawn in plain characters.
#pragma once

#include <functional>

#include "queens/position.hpp"
#include "sudoku/grid.hpp"

namespace stepback::cli {

inline constexpr int widest_drawn_board = 40;

// Squares that `marked` picks are drawn as x.
std::string draw_queens(const queens::Position& position,
                        const std::function<bool(queens::Square)>& marked = nullptr);
std::string draw_sudoku(const sudoku::Grid& grid);

}  // namespace stepback::cli
