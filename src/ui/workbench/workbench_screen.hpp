// Where the panels of a problem's screen go, at each shape of window, and its keys.
#pragma once

#include "ui/context.hpp"

namespace stepback::ui {

ScreenView workbench_view(const Workbench& bench);

}  // namespace stepback::ui
