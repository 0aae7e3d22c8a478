#pragma once

#include "ui/context.hpp"

namespace stepback::ui {

void count_screen(Context& ui, Rect rect);
void task_map(Context& ui, Rect rect);
void worker_lanes(Context& ui, Rect rect);

}  // namespace stepback::ui
