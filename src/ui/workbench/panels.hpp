// The panels of any problem's screen. Each reads the app's state and sends commands.
#pragma once

#include "draw/board/board_art.hpp"
#include "ui/context.hpp"
#include "widgets/board_control.hpp"

namespace stepback::ui {

using Run = Player::Run;

void player_bar(Context& ui, Rect& screen, const Player& player);
// What that bar has no room for.
void transport_overflow(Context& ui, Rect& flow, const Player& player);

// Every algorithm by family, each with a line on what it does.
void algorithm_list(Context& ui, Rect& flow);
// As much of that as leaves the settings in sight, with a way to the rest.
void algorithm_picker(Context& ui, Rect& flow);
// Edit, Paste and Open, for the problem that is shown.
void instance_row(Context& ui, Rect& flow);
// New, Paste and Open, which first show that problem's screen. Their names end in `suffix`.
void own_instance_row(Context& ui, Rect& flow, const Workbench& bench,
                      std::string_view suffix = "");
void setup_panel(Context& ui, Rect& flow);
// The settings that a small screen keeps next to the board: a cooling schedule's, a population's,
// and any that a lesson's card asks for.
std::vector<Key> dials_of(const Context& ui);
bool is_dial(const Context& ui, Key key);
void describe_schedule(Context& ui, Rect& flow);
void parameter_control(Context& ui, Rect& flow, Key key);
void editor_panel(Context& ui, Rect& flow);
void editing_bar(Context& ui, Rect& screen);
void solver_choices(Context& ui, Rect& flow);

// Of the strips of bits under a board; 0 if there are none.
float registers_height(const Context& ui);
// How much taller than wide the board's panel wants to be.
float board_extra_height(const Context& ui, float width);
void board_panel(Context& ui, Rect rect, const std::string& name, const Run& run);
// That of a student's program, on any screen.
void trace_panel(Context& ui, Rect rect, const TraceMoment& moment);

// Returns where the current line is.
Rect code_panel(Context& ui, Rect& flow, const Run& run, float spacing = 22);
void counters_panel(Context& ui, Rect& flow, const Run& run);
void comparison_table(Context& ui, Rect& flow);
// These aim for `height` in all.
void tree_panel(Context& ui, Rect& flow, float height, const Run& run);
void charts_panel(Context& ui, Rect& flow, float height, const Run& run);
// The same, for a run on any screen.
using PlacementNamer = std::function<std::string(Assignment)>;
void tree_panel(Context& ui, Rect& flow, float height, const Player& player, const Run& run,
                const PlacementNamer& name_of, const TreeLabels& labels);
// Buttons for the last and the next step at which a counter rose.
void jump_control(Context& ui, Rect rect, const Player& player, const std::string& what, Verb verb,
                  Counter counter);
void cost_panel(Context& ui, Rect& flow, float height, const Run& run);

// Predict, in place of the usual controls.
// Takes picks on the board of a question, and reads it out: by rows, and if `speaks` at the cursor.
void quiz_board(Context& ui, const BoardControl& board, bool speaks);
// With nothing focused, an arrow key goes to where the answer is given.
void quiz_keys(Context& ui);
// The question with its rule, and its options: all that must be in view with the board.
float question_height(Context& ui, float width);
void question_panel(Context& ui, Rect& flow);
void quiz_rule(Context& ui, Rect& flow);
void quiz_options(Context& ui, Rect& flow);
void quiz_panel(Context& ui, Rect& flow);
void quiz_bar(Context& ui, Rect& screen);

// The board, the draft, or two boards with their titles: side by side, or one over the other.
void boards(Context& ui, Rect rect);
bool boards_are_stacked(const Context& ui, Rect rect);
float titles_height(Context& ui, float width);
inline bool has_tree(const Run& run) { return run.spec.traits().family == Family::systematic; }
bool has_gallery(const Context& ui, const Run& run);

void wide_layout(Context& ui, Rect rect);
void landscape_layout(Context& ui, Rect rect);
void portrait_layout(Context& ui, Rect rect);

}  // namespace stepback::ui
