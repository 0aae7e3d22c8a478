#pragma once

#include "ui/context.hpp"

namespace stepback::ui {

void experiment_screen(Context& ui, Rect rect);
void experiment_presets(Context& ui, Rect& flow);
void run_list(Context& ui, Rect& flow);

}  // namespace stepback::ui
