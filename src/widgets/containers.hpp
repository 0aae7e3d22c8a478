// Containers whose contents decide their height. Each hands `contents` a flow to cut from.
#pragma once

#include <functional>

#include "widgets/controls.hpp"

namespace stepback::ui {

using Contents = std::function<void(Rect& flow)>;

// Scrolls by wheel, finger, its bar, and to whatever has the keyboard's focus.
// Returns the height of the contents.
float scroll_area(Surface& ui, const std::string& name, Rect rect, float padding,
                  const Contents& contents);
// A card of a fixed size whose contents scroll.
void scrolling_card(Surface& ui, const std::string& name, Rect rect, const Contents& contents);
// A card that takes as much of a flow as it needs.
void flowing_card(Surface& ui, const std::string& name, Rect& flow, const Contents& contents);
// A card over everything else. True when it is asked to close.
bool sheet(Surface& ui, const std::string& name, std::string_view title, float width,
           const Contents& contents);

// A height is known only after drawing, so a change needs one more frame.
void remember_height(Surface& ui, float& remembered, float measured);

// Calls row(index, rect) only for the rows in view and their neighbours, so a list may be long.
void long_list(Surface& ui, Rect& flow, std::size_t rows, float row_height,
               const std::function<void(std::size_t, Rect)>& row);

}  // namespace stepback::ui
