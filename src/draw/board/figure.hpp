// The board of any problem. A figure is a function of a run at a step, and of nothing else.
#pragma once

#include "draw/board/board_art.hpp"

namespace stepback::draw {

// A board on which an answer is picked can be zoomed if its squares are smaller than this.
inline constexpr float tappable_square = 24;

// The whole board, as large as fits.
void draw_figure(Canvas& canvas, Rect rect, const RunSpec& spec, const Machine& machine,
                 float progress = 1, const Theme& theme = light_theme);
void draw_figure(Painter& paint, Rect rect, const Moment& moment);

// What the figure of a search with many boards shows.
std::string population_in_words(const Moment& moment);

const PlateArt& plates_of(const RunSpec& spec);

// The rest are for grids of squares. These two are the figure in two parts, for a caller that moves
// the camera in between.
BoardShape shape_of(const Moment& moment, Rect room);
void draw_board(Painter& paint, const BoardLayout& board, const Moment& moment);

BoardShape shape_of(const TraceMoment& moment);
void draw_trace(Painter& paint, const BoardLayout& board, const TraceMoment& moment);

// The spec must outlive them.
TreeLabels tree_labels(const RunSpec& spec);

// A ring with a tick, or a cross, in the corner of a square.
void mark_square(Painter& paint, Rect square, bool right);

}  // namespace stepback::draw
