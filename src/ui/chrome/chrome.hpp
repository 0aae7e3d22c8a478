// What surrounds every screen.
#pragma once

#include "ui/context.hpp"
#include "ui/imgui_canvas.hpp"

namespace stepback::ui {

Command show_command(const App& app, const ScreenState& screen);
// The view whose tab is lit.
const ScreenView& open_tab_of(const Context& ui);
Action screen_tab(const Context& ui, const ScreenView& view, Look look);
// The buttons beside the tabs, which the menu holds on a small screen. The last is Copy link.
std::vector<Action> screen_actions(const App& app);
Button saved_button(Look look);
void menu(Context& ui, Rect& flow);
void display_settings(Context& ui, Rect& flow);

// What a first visit is offered: to watch, to bring a problem or code, or to take a lesson.
void welcome_strip(Context& ui, Rect& flow);
inline constexpr const char* bring_sheet = "bring";
void ways_to_bring(Context& ui, Rect& flow);

float header_height(const Context& ui);
void header(Context& ui, Rect& screen);
bool has_lesson_card(const App& app);
void lesson_card(Context& ui, Rect& flow);
void lesson_list(Context& ui, Rect& flow);

// Cuts the header and the lesson's card off `screen`, as far as there is room to keep them in view.
void pin_head(Context& ui, Rect& screen);
// `height` is what it may fill without scrolling.
using PageContents = std::function<void(Rect& flow, float height)>;
// The part of a screen that scrolls, which starts with whatever could not be pinned.
void page(Context& ui, const std::string& name, Rect rect, const PageContents& contents);
// Settings beside the results on a wide screen, and behind a tab on a small one.
void settings_and_results(Context& ui, Rect rect, const std::string& name, const Contents& settings,
                          const PageContents& results);
// A board that stays in view, beside the words or over them.
void board_with_words(Context& ui, Rect& flow, float height, const std::function<void(Rect)>& board,
                      const Contents& words);
bool has_room_beside_board(const Context& ui, Rect flow);

void saved_work_list(Context& ui, Rect& flow);

void open_sheet(Context& ui);
void prompt_sheet(Context& ui, const ImGuiCanvas& canvas);
void notice_bar(Context& ui, Rect room, bool at_bottom);

void key_list(Context& ui, Rect& flow);
// The keys that no focused control took: those of every screen, and three sets for a view to
// choose.
void shortcuts(Context& ui);
// Undo, and the desktop's Back. They work over an open sheet too.
void history_keys(Context& ui);
void play_key(Context& ui);
void playback_keys(Context& ui);
void speed_keys(Context& ui, const Player& player);

}  // namespace stepback::ui
