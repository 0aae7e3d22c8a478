#include "tutor/checks/sudoku/grids.hpp"

#include "sudoku/disguise.hpp"

namespace stepback::checks {

sudoku::Grid random_solution(int box, Random& random) {
  sudoku::Grid grid = sudoku::Grid::blank(box);
  for (int cell = 0; cell < std::ssize(grid.cells); ++cell) {
    const int row = grid.row_of(cell);
    grid.cells[cell] = (row % box * box + row / box + grid.column_of(cell)) % grid.size();
  }
  return sudoku::disguised(grid, random);
}

sudoku::Grid with_blanks(sudoku::Grid grid, int blanks, Random& random) {
  const std::vector<int> cells = in_random_order(static_cast<int>(grid.cells.size()), random);
  for (int i = 0; i < blanks; ++i) grid.cells[cells[i]] = none;
  return grid;
}

std::array<sudoku::Grid, 2> hard_puzzles(Random& random) {
  const std::vector<int> labels = in_random_order(9, random);
  const auto puzzle = [&](std::string_view line) {
    return relabelled(sudoku::grid_of_line(line), labels);
  };
  return {
      puzzle("832.97....6.8253.9.954....8318...7...4...1.65...9.4.315..2.8.1..21.4...748....6.."),
      puzzle("..8..95.292..1..76...5.2.9889.4..61.61.95..8.75..8.2..43.1.5....8934.1.7..12...6.")};
}

sudoku::Grid with_digits_reversed(sudoku::Grid grid) {
  for (int& value : grid.cells) value = value == none ? none : grid.size() - 1 - value;
  return grid;
}

Json rows_of(const sudoku::Grid& grid) {
  Json rows = Json::array();
  for (int cell = 0; cell < std::ssize(grid.cells); ++cell)
    rows[grid.row_of(cell)].push_back(grid.cells[cell] + 1);
  return rows;
}

GradeSpec sudoku_spec(const sudoku::Grid& grid, std::string_view algorithm) {
  return spec_for("puzzle=" + sudoku::to_line(grid.cells), algorithm);
}

}  // namespace stepback::checks
