// The bar along the bottom of every screen that plays steps.
#pragma once

#include "ui/context.hpp"

namespace stepback::ui {

struct Playback {
  bool at_start = true;
  bool at_end = true;
  bool playing = false;
  // On its way to a step, which can be cancelled.
  bool seeking = false;
};

// Cuts the bar off `screen` and draws its buttons. Returns the room that is left in it for a
// timeline, which is empty where that has to go in the page.
Rect playback_bar(Context& ui, Rect& screen, Playback playback);
// Whether it leaves so much room that captions can stand beside the timeline.
bool playback_bar_is_roomy(Context& ui);
// Draws the buttons that the bar has no room for. True if it has none for a timeline either.
bool playback_overflow(Context& ui, Rect& flow, Playback playback);

// Of a timeline or a slider, with its caption.
inline float captioned_height(const Context& ui) { return std::max(ui.control_height, 38.0F); }

}  // namespace stepback::ui
