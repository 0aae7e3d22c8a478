// The panels of the Queens and Sudoku screens. Each reads the app's state and sends commands.
// One that takes `Rect& flow` cuts the height it needs; one that takes `Rect` fills it.
#pragma once

#include "ui/containers.hpp"

namespace stepback::ui {

using Run = Player::Run;

enum class Form { wide, landscape, portrait };
Form form_of(Rect rect);

void workbench_screen(Context& ui, Rect rect);
void transport(Context& ui, Rect& screen);

void algorithm_list(Context& ui, Rect& flow);
void setup_panel(Context& ui, Rect& flow);
void parameter_control(Context& ui, Rect& flow, Key key);
void puzzle_picker(Context& ui, Rect& flow);
void puzzle_list(Context& ui, Rect& flow);
void reading_choices(Context& ui, Rect& flow);
void generator_choices(Context& ui, Rect& flow);
// The buttons that go with the verdict, and what the first of them opens.
void verdict_actions(Context& ui, Rect& flow);
void solution_grids(Context& ui, Rect& flow);
void editor_panel(Context& ui, Rect& flow);
void solver_choices(Context& ui, Rect& flow);
void keypad(Context& ui, Rect& flow);

// How much taller than wide the board's panel wants to be.
float board_extra_height(const RunSpec& spec, float width);
void board_panel(Context& ui, Rect rect, const std::string& name, const Run& run);
void search_board(Context& ui, Rect rect, const std::string& name, const Run& run);
void local_board(Context& ui, Rect rect, const std::string& name, const Run& run);
void position_board(Context& ui, Rect rect, const queens::Position& position);
void sudoku_board(Context& ui, Rect rect, const std::string& name, const Run* run);
// Cells in which `other` differs are marked.
void solution_board(Context& ui, Rect rect, const std::string& name, const Board& solution,
                    const Board& other);

float code_height(const Run& run);
void code_panel(Context& ui, Rect rect, const Run& run);
void counters_panel(Context& ui, Rect rect, const Run& run);
void comparison_table(Context& ui, Rect& flow);
void tree_panel(Context& ui, Rect rect, const Run& run);
void charts_panel(Context& ui, Rect rect, const Run& run);
void gallery_panel(Context& ui, Rect& flow, const Run& run);

}  // namespace stepback::ui
