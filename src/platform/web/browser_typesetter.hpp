#pragma once

#include "ui/imgui_canvas.hpp"

namespace stepback {

// The canvas borrows the browser's fonts, and the page's dialog borrows ours, which it then need
// not download. shell/lettering.js is the other half.
void share_fonts_with_browser(ui::ImGuiCanvas& canvas);

}  // namespace stepback
