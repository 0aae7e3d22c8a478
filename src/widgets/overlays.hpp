// What is drawn last, over every control.
#pragma once

#include "widgets/text.hpp"

namespace stepback::ui {

void tooltip(Surface& ui);
void focus_ring(Surface& ui);

}  // namespace stepback::ui
