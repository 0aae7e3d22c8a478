// The ways to an instance of one's own, and the controls beside one that is being edited.
#include "ui/chrome/chrome.hpp"
#include "ui/workbench/problem_view.hpp"
#include "ui/workbench/takeaways.hpp"

namespace stepback::ui {
namespace {

// The same row wherever an instance is asked for, but for its first button.
std::vector<Action> with_paste_and_open(Action first, const ProblemView::Editing& own,
                                        std::string_view suffix = "") {
  return {std::move(first),
          {{concat("paste", suffix), "Paste", {}, {}, true, concat("Paste a ", own.noun)},
           command(Verb::ask, own.paste_question)},
          {{concat("open", suffix), "Open", {}, {}, true, concat("Open a ", own.noun, "'s file")},
           {Verb::pick_file}}};
}

}  // namespace

void instance_row(Context& ui, Rect& flow) {
  const ProblemView::Editing& own = problem_view(ui).editing;
  const Action edit{{"edit", "Edit", {}, {}, true, concat("Edit the ", own.noun)}, {Verb::edit}};
  // The label is given the same room for every problem, so that the buttons keep their places.
  labelled(
      ui, flow, capitalised(std::string(own.noun)), std::max(flow.w - 66, 164.0F),
      [&](Rect& rest) { button_row(ui, rest, with_paste_and_open(edit, own), ui.row_height); });
}

void own_instance_row(Context& ui, Rect& flow, const Workbench& bench, std::string_view suffix) {
  const ProblemView::Editing& own = view_of(bench.problem()).editing;
  const Action blank{{concat("edit:new", suffix), "New", {}, {}, true, concat("New ", own.noun)},
                     {Verb::edit_blank}};
  const auto before = std::ssize(ui.commands);
  button_row(ui, flow, with_paste_and_open(blank, own, suffix));
  // Whichever was pressed acts on the workbench that is shown.
  if (std::ssize(ui.commands) > before)
    ui.commands.insert(ui.commands.begin() + before, show_command(ui.app, bench));
}

void editor_panel(Context& ui, Rect& flow) {
  const Keeper& keeper = ui.app.keeper();
  const ProblemView::Editing& own = problem_view(ui).editing;
  heading(ui, flow, concat("Edit the ", own.noun));
  button_row(ui, flow, with_paste_and_open({{"clear", "Clear"}, {Verb::clear_board}}, own));
  button_row(ui, flow,
             {{{"undo", "Undo", {}, {}, keeper.can(UndoStack::undo), "", true}, {Verb::undo}},
              {{"redo", "Redo", {}, {}, keeper.can(UndoStack::redo), "", true}, {Verb::redo}}});
  own.controls(ui, flow);
  takeaway_button(ui, flow);
}

void editing_bar(Context& ui, Rect& screen) {
  const std::string finish = concat("Use this ", problem_view(ui).editing.noun);
  const float width = std::min(bar_width(ui, screen), 380.0F);
  const float cancel = std::max(tight_width(ui, "Cancel"), width * 0.36F);
  const float height = std::max(ui.control_height, button_height(ui, finish, width - cancel - 6));
  Rect bar = Rect::around(bottom_bar(ui, screen, height).centre(), width, height);
  button(ui, bar.cut_left(cancel, 6), {"cancel-edit", "Cancel"}, {Verb::cancel_edit});
  button(ui, bar, {"solve", finish, Look::primary}, {Verb::finish_edit});
}

}  // namespace stepback::ui
