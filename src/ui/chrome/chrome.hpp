// What surrounds every screen.
#pragma once

#include "ui/context.hpp"
#include "ui/imgui_canvas.hpp"

namespace stepback::ui {

// A button for each screen that has a tab.
std::vector<std::pair<Button, Command>> screen_tabs(const Context& ui, Look look);
// The buttons beside the tabs, which the menu holds on a small screen.
std::vector<std::pair<Button, Command>> screen_actions(const App& app);

void header(Context& ui, Rect& screen);
// Cuts room off `screen` for the open card, or for the offer of a first lesson.
void lesson_dock(Context& ui, Rect& screen);
void lesson_list(Context& ui, Rect& flow);

// Settings beside the results on a wide screen, and behind a tab on a small one.
// `results` is also told the height that it may fill without scrolling.
void settings_and_results(Context& ui, Rect rect, const std::string& name, const Contents& settings,
                          const std::function<void(Rect& flow, float height)>& results);

void saved_work_list(Context& ui, Rect& flow);

void open_sheet(Context& ui);
void prompt_sheet(Context& ui, const ImGuiCanvas& canvas);
void notice_bar(Context& ui, Rect room, bool at_bottom);

// The keys that no focused control took: those of every screen, and two sets for a view to choose.
void shortcuts(Context& ui);
// Undo, and the desktop's Back. They work over an open sheet too.
void history_keys(Context& ui);
void play_key(Context& ui);
void playback_keys(Context& ui);

}  // namespace stepback::ui
