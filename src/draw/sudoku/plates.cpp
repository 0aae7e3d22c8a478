#include "draw/sudoku/plates.hpp"

#include "draw/sudoku/grid_picture.hpp"
#include "problems/sudoku/instance.hpp"

namespace stepback::draw {
namespace {

constexpr int largest_grid_with_candidates = 16;

std::string sudoku_title(const sudoku::Grid& grid) {
  return concat(grid.size(), "×", grid.size(), " Sudoku");
}

std::string grid_in_words(const sudoku::Grid& grid, const Board& cells) {
  std::string words = concat("A ", sudoku_title(grid), ", row by row, with _ for an empty cell");
  for (int cell = 0; cell < std::ssize(cells); ++cell) {
    words += concat(cell == 0                   ? ": "
                    : grid.column_of(cell) == 0 ? "; "
                                                : " ",
                    cells[cell] == none ? "_" : grid.symbol(cells[cell]));
  }
  return words + '.';
}

Plate sudoku_plate(const Moment& moment, const PlateOptions& options) {
  const sudoku::Grid& grid = sudoku::puzzle_of(moment.spec);
  const bool too_fine = grid.size() > largest_grid_with_candidates;
  Moment shown = moment;
  if (too_fine) {
    std::ranges::fill(shown.insight.domains, 0);
    std::ranges::fill(shown.insight.struck, 0);
  }
  Plate plate = grid_plate(shown, options);
  plate.kind = "Grid";
  plate.description = grid_in_words(grid, moment.machine.state().board);
  if (too_fine) plate.note = "Candidates are left out, since they would be too small to read.";
  return plate;
}

Plate puzzle_plate(const RunSpec& spec, const PlateOptions& options) {
  const sudoku::Grid& grid = sudoku::puzzle_of(spec);
  BoardShape shape = grid_shape(grid);
  const Point size = plate_size(options.ruler, shape);
  shape.legible_square = 0;
  return {"Grid", size, grid_in_words(grid, grid.cells), "", [&grid, shape, size](Painter& paint) {
            const BoardLayout board(paint, {0, 0, size.x, size.y}, shape);
            board.draw(paint, [&] { draw_plain_grid(paint, board, grid, grid.cells); });
          }};
}

}  // namespace

const PlateArt sudoku_plates{.names =
                                 [](const RunSpec& spec) {
                                   const sudoku::Grid& grid = sudoku::puzzle_of(spec);
                                   return PlateArt::Names{sudoku_title(grid),
                                                          concat("sudoku ", grid.size())};
                                 },
                             .board = sudoku_plate,
                             .draft = puzzle_plate};

}  // namespace stepback::draw
