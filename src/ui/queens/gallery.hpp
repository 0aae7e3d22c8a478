// The solutions found so far, in order or grouped by symmetry.
#pragma once

#include "ui/workbench/panels.hpp"

namespace stepback::ui {

void gallery_panel(Context& ui, Rect& flow, const Run& run);

}  // namespace stepback::ui
