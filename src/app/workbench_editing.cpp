// Placing queens by hand, and editing a puzzle.
#include <algorithm>

#include "app/workbench.hpp"
#include "core/input_error.hpp"

namespace stepback {

void Workbench::handle_editing(const Command& command) {
  const auto editor_cells = [&] {
    return &problem() == &sudoku::problem() ? std::ssize(puzzle().cells) : 0;
  };
  const bool is_queens = &problem() == &queens::problem();
  const int index = command.index;
  switch (command.verb) {
    case Verb::edit: start_editing(); return;
    case Verb::select_cell:
      selected_cell_ =
          !is_queens && index >= 0 && index < std::ssize(puzzle().cells) ? index : none;
      return;
    default: break;
  }
  if (!editor_) return;
  switch (command.verb) {
    case Verb::cancel_edit:
      editor_.reset();
      selected_cell_ = none;
      break;
    case Verb::finish_edit: start_from(editor_->draft()); break;
    case Verb::undo: editor_->undo(); break;
    case Verb::redo: editor_->redo(); break;
    case Verb::clear_board:
      if (is_queens) {
        editor_->set_position({editor_->draft().n(), {}});
      } else {
        editor_->set_puzzle(sudoku::Grid::blank(index >= 2 && index <= 5 ? index : puzzle().box));
      }
      break;
    case Verb::toggle_queen: {
      if (!is_queens) return;
      queens::Position position = editor_->position();
      if (!is_queens || index < 0 || index >= position.n || command.number < 0 ||
          command.number >= position.n)
        return;
      position.toggle({index, static_cast<int>(command.number)});
      editor_->set_position(position);
      break;
    }
    case Verb::enter_value: {
      if (is_queens) return;
      sudoku::Grid grid = puzzle();
      if (selected_cell_ == none || index < none || index >= grid.size()) return;
      grid.cells[selected_cell_] = index;
      editor_->set_puzzle(grid);
      break;
    }
    default: return;
  }
  if (selected_cell_ >= editor_cells()) selected_cell_ = none;
  outbox_.clear_error();
}

void Workbench::start_editing() {
  if (editor_) return;
  RunSpec draft = specs_as_shown()[selected_];
  if (&problem() == &queens::problem() && draft.n() > largest_edited_board) {
    refuse("queens can be placed by hand on boards up to ", largest_edited_board,
           " wide; make this one smaller first");
  }
  player_.pause();
  editor_.emplace(std::move(draft));
  if (&problem() == &sudoku::problem()) selected_cell_ = std::max(selected_cell_, 0);
  quiz_.reset();
}

void Workbench::start_from(const RunSpec& draft) {
  std::vector<RunSpec> specs = specs_as_shown();
  for (RunSpec& each : specs) copy_shared(draft, each);
  player_.pause();
  rerun(std::move(specs));
  editor_.reset();
  selected_cell_ = none;
}

void Workbench::set_position(const queens::Position& position) {
  if (position.n > largest_edited_board) {
    refuse("that board is ", position.n, " wide, and queens can be placed by hand on boards up to ",
           largest_edited_board, "; stepback check takes larger ones");
  }
  if (!editor_) {
    RunSpec draft = specs_as_shown()[selected_];
    draft[Key::n] = std::min(draft.n(), largest_edited_board);
    draft = queens::with_position(draft, queens::position_of(draft).resized(draft.n()));
    player_.pause();
    editor_.emplace(std::move(draft));
  }
  quiz_.reset();
  editor_->set_position(position);
}

void Workbench::set_puzzle(const sudoku::Grid& puzzle) {
  generator_.reset();
  if (editor_) {
    edit_puzzle(puzzle);
    return;
  }
  RunSpec draft = spec();
  draft = sudoku::with_puzzle(draft, puzzle);
  start_from(draft);
}

void Workbench::edit_puzzle(const sudoku::Grid& puzzle) {
  start_editing();
  editor_->set_puzzle(puzzle);
  selected_cell_ = 0;
}

}  // namespace stepback
