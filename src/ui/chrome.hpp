// What surrounds every screen.
#pragma once

#include "ui/containers.hpp"

namespace stepback::ui {

struct ScreenTab {
  Screen screen;
  Option option;
};
std::span<const ScreenTab> screen_tabs();
Screen tab_of(const App& app);
// The buttons beside the tabs, which the menu holds on a small screen.
std::vector<std::pair<Button, Command>> screen_actions(const App& app);

void header(Context& ui, Rect& screen);
// Cuts room off `screen` for the open card, or for the offer of a first lesson.
void lesson_dock(Context& ui, Rect& screen);
void lesson_list(Context& ui, Rect& flow);

// The name of the open sheet is ui.memory.text("sheet").
void open_sheet(Context& ui);
void prompt_sheet(Context& ui);
void notice_bar(Context& ui, float top);
void tooltip(Context& ui);
void focus_ring(Context& ui);
// The keys that no focused control took.
void shortcuts(Context& ui);

}  // namespace stepback::ui
