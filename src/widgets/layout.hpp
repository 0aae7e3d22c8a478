// The shapes of window, and the parts that every screen lays out alike.
#pragma once

#include "widgets/containers.hpp"

namespace stepback::ui {

enum class Form { wide, landscape, portrait };
Form form_of(Rect rect);

// Cuts the bar along the bottom off `screen`, and returns the room in it.
Rect bottom_bar(Surface& ui, Rect& screen, float height);
// Start or Pause, Cancel, and how far the work has come.
void work_bar(Surface& ui, Rect& screen, std::string_view action, bool under_way, double share,
              const std::string& status);
void sentence_card(Surface& ui, Rect rect, const std::string& name, const Sentence& sentence,
                   float size);

}  // namespace stepback::ui
