// The panels that only the Sudoku screen has.
#pragma once

#include "problems/sudoku/desk.hpp"
#include "ui/workbench/problem_view.hpp"
#include "ui/workbench/takeaways.hpp"

namespace stepback::ui {

inline constexpr std::string_view grid_label = "The grid. Arrow keys choose a cell.";

// Its sheets may be open over any screen.
const sudoku::SudokuDesk& sudoku_desk(const App& app);

void respond_to_grid(Context& ui, const BoardControl& board, const Moment& moment);
void draft_grid(Context& ui, Rect rect);
void draft_controls(Context& ui, Rect& flow);
void keypad(Context& ui, Rect& flow);
void value_keys(Context& ui);

void puzzle_picker(Context& ui, Rect& flow);
inline constexpr std::string_view examples_sheet = "examples";
void example_puzzles(Context& ui, Rect& flow);
void puzzle_list(Context& ui, Rect& flow);
void reading_choices(Context& ui, Rect& flow);
// It stands in for the button that asked, while a puzzle is being made.
void cancel_generator(Context& ui, Rect& flow);
void generator_choices(Context& ui, Rect& flow);
// The buttons that go with the verdict, and what the first of them opens.
void verdict_actions(Context& ui, Rect& flow);
void solution_grids(Context& ui, Rect& flow);
void grid_takeaways(Context& ui, Rect& flow);

}  // namespace stepback::ui
