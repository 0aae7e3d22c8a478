#include "ui/workbench/takeaways.hpp"

namespace stepback::ui {

void takeaway_button(Context& ui, Rect& flow) {
  sheet_button(ui, flow.cut_top(ui.control_height, 8),
               {std::string(takeaway_sheet), "Copy or save…"});
}

void takeaway_row(Context& ui, Rect& flow, const Takeaway& board, int form) {
  Rect row = flow.cut_top(ui.control_height, 8);
  const float width = button_width(ui, "Copy");
  const Rect save = row.cut_right(width, 6);
  const Rect copy = row.cut_right(width, 6);
  ui.paint.text(row, board.label, {body_size, ui.theme.text});
  button(ui, copy,
         {concat("copy-board:", board.index),
          "Copy",
          {},
          {},
          board.fits_clipboard,
          "Copy: " + board.label},
         {Verb::copy_board, board.index, static_cast<double>(form)});
  button(ui, save,
         {concat("save-board:", board.index), "Save", {}, {}, true, "Save: " + board.label},
         {Verb::save_board, board.index, static_cast<double>(form)});
}

}  // namespace stepback::ui
