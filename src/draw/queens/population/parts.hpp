// What the pictures of a population are made from.
#pragma once

#include <initializer_list>

#include "draw/board/board_art.hpp"
#include "draw/queens/small_board.hpp"

namespace stepback::draw {

inline constexpr float label_line = 17;

// As many of the boards as fit, side by side.
void draw_generation(Painter& paint, Rect room, const Moment& moment);
// A generation under the one before it, with a line from each parent to each of its children.
void draw_lineage(Painter& paint, Rect room, const Moment& moment);
// Two parents and their child, over the generation that the parents came from.
void draw_mating(Painter& paint, Rect room, const Moment& moment);

// Red where they attack, and green if they are a solution.
void draw_member(Painter& paint, const SmallBoard& board, const Board& queens);

// The indices of the `most` cheapest, rising.
std::vector<int> best_in_order(const Population& population, int most);
Colour founder_colour(const Theme& theme, int founder);
// Draws the first wording that fits on the line, or none.
void draw_label(Painter& paint, Rect line, std::initializer_list<std::string> wordings,
                TextStyle style, Align align = Align::centre);
void draw_title(Painter& paint, Rect line, std::initializer_list<std::string> wordings);

}  // namespace stepback::draw
