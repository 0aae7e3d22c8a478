#include "draw/sudoku/art.hpp"

#include "draw/sudoku/grid_picture.hpp"
#include "draw/sudoku/plates.hpp"
#include "problems/sudoku/instance.hpp"

namespace stepback::draw {
namespace {

void mark_cell(Painter& paint, const BoardLayout& board, const Moment& moment) {
  const Prediction& question = *moment.quiz->question;
  if (question.subject != Prediction::Subject::values) return;
  const Rect cell = board.rect_of(moment.spec.square(question.event.variable, none));
  if (moment.asking()) {
    paint.fill(cell, paint.theme.warn_wash);
    std::string picked;
    const bool wide = sudoku::puzzle_of(moment.spec).symbol_width() > 1;
    for (const int pick : moment.quiz->picks)
      picked += concat(wide && !picked.empty() ? " " : "", question.options[pick]);
    paint.text(cell, picked.empty() ? "?" : picked,
               {cell.h * (picked.size() > 2 ? 0.34F : 0.6F), paint.theme.warn, Face::bold},
               Align::centre);
  }
  paint.outline(cell, paint.theme.warn, 0, 3);
}

void draw_traced_grid(Painter& paint, const BoardLayout& board, const TraceMoment& moment) {
  const sudoku::Grid& givens = sudoku::puzzle_of(moment.spec);
  Board cells = givens.cells;
  const auto write = [&](Assignment at) {
    const auto [row, column] = moment.convention.square(at);
    cells[row * givens.size() + column] = at.value;
  };
  for (int variable = 0; variable < std::ssize(cells); ++variable)
    write({variable, moment.board[variable]});
  if (const Mistake* mistake = moment.mistake;
      mistake != nullptr && mistake->got_at && mistake->got_deed == Deed::place)
    write(*mistake->got_at);
  draw_plain_grid(paint, board, givens, cells);
  // What is said of a trace uses the trace's own names for the values.
  board.for_each_square([&](Square square) {
    const int value = cells[square.row * givens.size() + square.column];
    if (value == none) return;
    const std::string number = moment.convention.value_name({.value = value});
    if (number == givens.symbol(value)) return;
    const Rect cell = board.rect_of(square);
    const float height = std::max(7.0F, cell.h * 0.26F);
    paint.text({cell.x + 1.5F, cell.y + 1, cell.w, height}, number, {height, paint.theme.dim});
  });
}

}  // namespace

const BoardArt sudoku_art{
    .shape = [](const Moment& moment,
                Rect /*room*/) { return grid_shape(sudoku::puzzle_of(moment.spec), true); },
    .draw = draw_searched_grid,
    .draw_margins = nullptr,
    .mark_subject = mark_cell,
    .draw_trace = draw_traced_grid,
    .plates = &sudoku_plates,
    .tree_labels =
        [](const RunSpec& spec) {
          return cell_labels([&spec](Assignment made) { return spec.instance->square(spec, made); },
                             [&spec](Assignment made) {
                               return concat(sudoku::puzzle_of(spec).symbol(made.value));
                             });
        }};

}  // namespace stepback::draw
