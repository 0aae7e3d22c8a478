// Where a Sudoku comes from: the examples, a paste, a file, or the editor.
#include "sudoku/examples.hpp"
#include "ui/panels.hpp"

namespace stepback::ui {

void puzzle_picker(Context& ui, Rect& flow) {
  heading(ui, flow, "Puzzle");
  button_row(ui, flow,
             {{{"paste", "Paste"}, command(Verb::ask, Question::puzzle)},
              {{"open", "Open"}, {Verb::pick_file}},
              {{"edit", "Edit"}, {Verb::edit}}});
  if (const PuzzleFile* file = ui.app.puzzle_file();
      file != nullptr && file->entries().size() > 1) {
    const std::string label = concat("Pick from your ", plural(file->entries().size(), "puzzle"));
    if (button(ui, flow.cut_top(ui.control_height, 8), {"puzzles", label}))
      ui.memory.text("sheet") = "puzzles";
  }
  int index = 0;
  for (const sudoku::Example& example : sudoku::examples()) {
    const Button item{concat("example:", example.name), std::string(example.title), Look::item,
                      example.grid == ui.app.workbench().puzzle()};
    button(ui, flow.cut_top(ui.control_height - 5), item, {Verb::load_example, index++});
  }
  flow.cut_top(8);
}

}  // namespace stepback::ui
