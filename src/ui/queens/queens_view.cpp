#include "ui/queens/queens_view.hpp"

#include "draw/queens/chessboard.hpp"
#include "draw/queens/position_board.hpp"
#include "draw/queens/search_board.hpp"
#include "problems/queens/instance.hpp"
#include "problems/queens/words.hpp"
#include "ui/queens/gallery.hpp"
#include "ui/workbench/takeaways.hpp"

namespace stepback::ui {
namespace {

bool inspects(const BoardControl& board) {
  return board.inspected() && board.layout().square_size() >= 3;
}

void explain_attackers(Context& ui, const BoardControl& board, const queens::Position& position) {
  const Square square = *board.inspected();
  draw_attackers(ui.paint, board.layout(), position, square);
  ui.show_tooltip(board.layout().rect_of(square), explain_square(position, square).text());
}

// Only these can matter to a square, and there may be a million others.
queens::Position queens_in_line(const Moment& moment, Square shown) {
  const Board& board = moment.machine.state().board;
  const auto [row, column] = queens::assignment_at(moment.spec, shown);
  queens::Position position{moment.spec.n(), {}};
  for (int other = 0; other < position.n; ++other) {
    const int across = std::abs(board[other] - column);
    if (board[other] != none && (across == 0 || other == row || across == std::abs(other - row)))
      position.toggle(moment.spec.square(other, board[other]));
  }
  return position;
}

void explain_pointed_square(Context& ui, const BoardControl& board, const Moment& moment) {
  if (inspects(board) && !moment.asking())
    explain_attackers(ui, board, queens_in_line(moment, *board.inspected()));
  for (int row = 0; row < std::ssize(moment.insight.domains); ++row) {
    const Rect place = free_count_place(board.layout(), moment, row);
    if (!ui.points_at(place)) continue;
    ui.show_tooltip(place,
                    concat(capitalised(queens::line_name(moment.spec, row)), " has ",
                           plural(size_of(moment.insight.domains[row]), "free square"), '.'));
  }
}

void position_takeaways(Context& ui, Rect& flow) {
  const Workbench& bench = ui.app.workbench();
  const std::vector<Takeaway> forms = bench.desk().takeaways();
  const std::string_view run = !bench.comparing()      ? ""
                               : bench.selected() == 0 ? " of run A"
                                                       : " of run B";
  paragraph(ui, flow, "take:what",
            bench.draft() ? say("The queens that you have placed.")
            : forms.empty()
                ? say("The queens are still being placed.")
                : say(bench.spec().traits().keeps_population ? "The best board" : "The board", run,
                      " at step ", grouped(bench.selected_run().timeline.step()), '.'));
  for (const Takeaway& form : forms) takeaway_row(ui, flow, form);
  remark(ui, flow, "take:help",
         bench.subject().n() <= queens::largest_edited_board
             ? say("To have it back, paste it or drop the file here.")
             : say("This app reads back boards up to ", queens::largest_edited_board,
                   " wide, and stepback check up to ", grouped(queens::largest_position),
                   ". A link brings back a run of any size."));
}

constexpr std::array queens_sheets{Sheet{takeaway_sheet, "Copy or save", 420, position_takeaways}};

void position_board(Context& ui, Rect rect) {
  const queens::Position position = queens::position_of(ui.app.workbench().subject());
  const BoardControl board(
      ui, rect,
      {.name = "board",
       .label = "The board. Arrow keys choose a square; Enter adds or removes a queen.",
       .shape = position_board_shape(position)});
  if (const auto square = board.chosen())
    ui.send({Verb::toggle_queen, square->row, static_cast<double>(square->column)});
  draw_position_board(ui.paint, board.layout(), position);
  // A tap here places a queen, so it should not also cover the board with words.
  if (inspects(board) && (!ui.pointer.touch || board.has_focus()))
    explain_attackers(ui, board, position);
}

void position_controls(Context& ui, Rect& flow) {
  parameter_control(ui, flow, Key::n);
  remark(ui, flow, "legend",
         say("Each number counts the queens in other rows that attack its square. Crossed squares "
             "are forbidden, and ! marks a row in conflict."));
}

}  // namespace

const ProblemView queens_view{
    .board_label = "The board. Arrow keys ask who attacks each square.",
    .needs_zoom = [](const RunSpec& spec,
                     float width) { return static_cast<float>(spec.n()) * 9 > width - 40; },
    .respond = explain_pointed_square,
    .gallery = gallery_panel,
    .editing = {.noun = "position",
                .invitation =
                    "Place some yourself, or bring a board from your program or your notes.",
                .paste_question = Question::position,
                .board = position_board,
                .controls = position_controls},
    .sheets = queens_sheets};

}  // namespace stepback::ui
