// The solutions behind the verdict on a Sudoku, and taking grids away.

#include "draw/sudoku/grid_picture.hpp"
#include "problems/sudoku/words.hpp"
#include "sudoku/writer.hpp"
#include "ui/sudoku/panels.hpp"

namespace stepback::ui {
namespace {

struct WrittenLayout {
  int index = 0;
};

}  // namespace

void verdict_actions(Context& ui, Rect& flow) {
  const sudoku::FastSolver* verdict = sudoku_desk(ui.app).verdict();
  if (const std::size_t found = verdict == nullptr ? 0 : verdict->solutions().size(); found > 0) {
    sheet_buttons(ui, flow,
                  {{"verdict", found > 1            ? "Show two solutions"
                               : verdict->settled() ? "Show the solution"
                                                    : "Show a solution"}});
  }
  if (verdict != nullptr && !verdict->settled() && !verdict->working())
    button_row(ui, flow, {{{"continue", "Keep searching"}, {Verb::extend_verdict}}});
}

void grid_takeaways(Context& ui, Rect& flow) {
  const sudoku::SudokuDesk& desk = sudoku_desk(ui.app);
  const Workbench& bench = ui.app.workbench();
  int& layout = ui.memory.of<WrittenLayout>().index;
  layout = choice(ui, flow, "take-layout", "Written as", {{"rows", "Rows"}, {"line", "One line"}},
                  layout)
               .value_or(layout);
  for (Takeaway& board : desk.takeaways()) {
    if (board.index == sudoku::SudokuDesk::present_state && bench.comparing())
      board.label = concat("Run ", bench.selected() == 0 ? 'A' : 'B', " at step ",
                           grouped(bench.selected_run().timeline.step()));
    takeaway_row(ui, flow, board, layout);
  }
  if (desk.verdict() != nullptr) remark(ui, flow, "take:verdict", explain_verdict(*desk.verdict()));
}

void solution_grids(Context& ui, Rect& flow) {
  const sudoku::FastSolver* verdict = sudoku_desk(ui.app).verdict();
  if (verdict == nullptr) return;
  paragraph(ui, flow, "verdict:sheet", explain_verdict(*verdict));
  for (const Takeaway& board : sudoku_desk(ui.app).takeaways()) {
    if (board.index >= sudoku::SudokuDesk::first_solution)
      takeaway_row(ui, flow, board, ui.memory.of<WrittenLayout>().index);
  }
  const std::vector<Board>& solutions = verdict->solutions();
  const auto count = static_cast<int>(solutions.size());
  const int columns = flow.w > 560 ? std::max(count, 1) : 1;
  const float zoom_room =
      verdict->puzzle().box > 3 || flow.w < 170 ? ui.row_height + BoardLayout::zoom_bar_gap : 0;
  Rect row;
  for (int i = 0; i < count; ++i) {
    if (i % columns == 0)
      row = flow.cut_top(std::min(flow.w / static_cast<float>(columns), 500.0F) + zoom_room, 8);
    const BoardControl board(
        ui, row.column(i % columns, columns),
        {concat("solution:", i + 1),
         "A solution, row by row: " +
             cells_text(verdict->puzzle().holding(solutions[i]), sudoku::Layout::line),
         grid_shape(verdict->puzzle())});
    board.layout().draw(ui.paint, [&] {
      draw_plain_grid(ui.paint, board.layout(), verdict->puzzle(), solutions[i], solutions);
    });
  }
}

}  // namespace stepback::ui
