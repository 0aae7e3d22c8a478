// The controls beside an instance that is being edited.
#include "ui/workbench/problem_view.hpp"

namespace stepback::ui {

void editor_panel(Context& ui, Rect& flow) {
  const Editor& editor = *ui.app.workbench().editor();
  const ProblemView::Editing& own = problem_view(ui).editing;
  heading(ui, flow, own.title);
  button_row(ui, flow,
             {{{"undo", "Undo", {}, {}, editor.can_undo()}, {Verb::undo}},
              {{"redo", "Redo", {}, {}, editor.can_redo()}, {Verb::redo}},
              {{"clear", "Clear"}, {Verb::clear_board}}});
  button_row(ui, flow,
             {{{"paste", std::string(own.paste_label)}, command(Verb::ask, own.paste_question)}});
  own.controls(ui, flow);
}

}  // namespace stepback::ui
