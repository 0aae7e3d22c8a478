#pragma once
// Predict, as it is drawn in place of the usual controls.

#include "ui/board_view.hpp"

namespace stepback::ui {

// A question is open, so the board must not give its answer away.
bool quiz_is_asking(const Context& ui);
// Takes picks on the board and marks them. Does nothing outside a quiz.
void quiz_marks(Context& ui, const BoardView& view);
void quiz_options(Context& ui, Rect& flow);
void quiz_panel(Context& ui, Rect& flow);
void quiz_bar(Context& ui, Rect rect);

// A ring with a tick, or a cross, in the corner of a square.
void mark_square(Context& ui, Rect square, bool right);

}  // namespace stepback::ui
