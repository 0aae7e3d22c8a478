// The parts of a problem's sheet for copying and saving boards.
#pragma once

#include "ui/context.hpp"

namespace stepback::ui {

inline constexpr std::string_view takeaway_sheet = "take";

void takeaway_button(Context& ui, Rect& flow);
// Copy and Save. Their commands carry `form` as their number.
void takeaway_row(Context& ui, Rect& flow, const Takeaway& board, int form = 0);

}  // namespace stepback::ui
