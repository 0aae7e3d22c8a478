// Published figures beside measured ones.
#pragma once

#include "ui/context.hpp"

namespace stepback::ui {

void textbook_screen(Context& ui, Rect rect);

}  // namespace stepback::ui
