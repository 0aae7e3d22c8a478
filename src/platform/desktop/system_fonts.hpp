#pragma once

#include "ui/imgui_canvas.hpp"

namespace stepback::desktop {

// For the letters that our own fonts lack: on the canvas, and in the field where one types.
void borrow_system_fonts(ui::ImGuiCanvas& canvas);

}  // namespace stepback::desktop
