#include "ui/sudoku/sudoku_view.hpp"

#include "problems/sudoku/problem.hpp"
#include "ui/sudoku/panels.hpp"

namespace stepback::ui {
namespace {

constexpr std::array sudoku_sheets{
    Sheet{sudoku::Shelf::list_sheet, "Your puzzles", 520, puzzle_list, true, true},
    Sheet{sudoku::Shelf::reading_sheet, "Read your text as", 440, reading_choices, true},
    Sheet{examples_sheet, "Choose a puzzle", 440, example_puzzles},
    Sheet{"generate", "Make a puzzle", 400, generator_choices},
    Sheet{"verdict", "Verdict", 900, solution_grids},
    Sheet{takeaway_sheet, "Copy or save", 420, grid_takeaways}};

void draft_actions(Context& ui, Rect& flow) {
  verdict_actions(ui, flow);
  if (sudoku_desk(ui.app).generating()) cancel_generator(ui, flow);
}

}  // namespace

const ProblemView sudoku_view{
    .board_label = grid_label,
    .needs_zoom = [](const RunSpec& spec,
                     float width) { return board_size(spec) > 9 || width < 245; },
    .respond = respond_to_grid,
    .instance = puzzle_picker,
    .editing = {.noun = "puzzle",
                .invitation = "One from a newspaper, or a whole file of them.",
                .paste_question = Question::puzzle,
                .board = draft_grid,
                .controls = draft_controls,
                .keypad = keypad,
                .actions = draft_actions,
                .keys = value_keys},
    .sheets = sudoku_sheets};

const sudoku::SudokuDesk& sudoku_desk(const App& app) {
  const Screens& screens = app.screens();
  return dynamic_cast<const sudoku::SudokuDesk&>(
      screens.workbench(screens.named(sudoku::problem().name))->desk());
}

}  // namespace stepback::ui
