// The solutions behind the verdict on a Sudoku.
#include "runs/narration.hpp"
#include "ui/board_view.hpp"
#include "ui/panels.hpp"

namespace stepback::ui {

void verdict_actions(Context& ui, Rect& flow) {
  const sudoku::FastSolver* verdict = sudoku_desk(ui.app).verdict();
  if (verdict == nullptr) return;
  if (const std::size_t found = verdict->solutions().size(); found > 0) {
    sheet_button(ui, flow.cut_top(ui.control_height, 8),
                 {"verdict", found > 1 ? "Show two solutions" : "Show the solution"});
  }
  if (!verdict->settled() && !verdict->working())
    button_row(ui, flow, {{{"continue", "Keep searching"}, {Verb::extend_verdict}}});
}

void solution_grids(Context& ui, Rect& flow) {
  const sudoku::FastSolver* verdict = sudoku_desk(ui.app).verdict();
  if (verdict == nullptr) return;
  paragraph(ui, flow, "verdict:sheet", explain_verdict(*verdict));
  const std::vector<Board>& solutions = verdict->solutions();
  const auto count = static_cast<int>(solutions.size());
  const int columns = flow.w > 560 ? std::max(count, 1) : 1;
  const float zoom_room = verdict->puzzle().box > 3 ? BoardView::zoom_bar_height : 0;
  Rect row;
  for (int i = 0; i < count; ++i) {
    if (i % columns == 0)
      row = flow.cut_top(std::min(flow.w / static_cast<float>(columns), 500.0F) + zoom_room, 8);
    solution_board(ui, row.column(i % columns, columns), concat("solution:", i + 1), solutions[i],
                   solutions[count - 1 - i]);
  }
}

}  // namespace stepback::ui
