// The controls beside a position or puzzle that is being edited.
#include "runs/narration.hpp"
#include "ui/panels.hpp"

namespace stepback::ui {

void keypad(Context& ui, Rect& flow) {
  const int size = sudoku_desk(ui.app).puzzle().size();
  const int columns = size <= 9 ? 5 : size == 16 ? 6 : 7;
  Rect row;
  for (int value = 0; value <= size; ++value) {
    if (value % columns == 0) row = flow.cut_top(ui.control_height + 4, 6);
    const bool erases = value == size;
    const std::string symbol(1, sudoku::symbol_of(erases ? none : value));
    button(ui, row.column(value % columns, columns, 6),
           {erases ? "key:erase" : "key:" + symbol, erases ? "Erase" : symbol},
           {Verb::enter_value, erases ? none : value});
  }
  flow.cut_top(2);
}

void editor_panel(Context& ui, Rect& flow) {
  const Workbench& bench = ui.app.workbench();
  const Editor& editor = *bench.editor();
  const bool is_queens = &bench.problem() == &queens::problem();
  heading(ui, flow, is_queens ? "Place queens yourself" : "Edit the puzzle");
  button_row(ui, flow,
             {{{"undo", "Undo", {}, {}, editor.can_undo()}, {Verb::undo}},
              {{"redo", "Redo", {}, {}, editor.can_redo()}, {Verb::redo}},
              {{"clear", "Clear"}, {Verb::clear_board}}});
  button_row(ui, flow,
             {{{"paste", is_queens ? "Paste a position" : "Paste a puzzle"},
               command(Verb::ask, is_queens ? Question::position : Question::puzzle)}});
  if (is_queens) {
    parameter_control(ui, flow, Key::n);
    remark(ui, flow, "legend",
           say("Each number counts the queens in other rows that attack its square. Crossed "
               "squares are "
               "forbidden, and ! marks a row in conflict."));
    return;
  }
  const std::vector<Option> sizes{{"4", "4"}, {"9", "9"}, {"16", "16"}, {"25", "25"}};
  if (const auto size =
          choice(ui, flow, "size", "New grid", sizes, sudoku_desk(ui.app).puzzle().box - 2)) {
    ui.send({Verb::clear_board, *size + 2});
  }
  remark(ui, flow, "legend",
         say("Type a value, or use the keypad. Arrow keys move, and Delete erases."));
  if (bench.selected_variable() != none)
    paragraph(ui, flow, "cell",
              explain_cell(sudoku_desk(ui.app).puzzle(), sudoku_desk(ui.app).puzzle().cells,
                           bench.selected_variable()),
              14);
}

}  // namespace stepback::ui
