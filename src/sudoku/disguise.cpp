#include "sudoku/disguise.hpp"

namespace stepback::sudoku {
namespace {

std::vector<int> random_lines(int box, Random& random) {
  std::vector<int> lines;
  for (const int band : in_random_order(box, random)) {
    for (const int line : in_random_order(box, random)) lines.push_back(band * box + line);
  }
  return lines;
}

}  // namespace

Grid relabelled(Grid grid, const std::vector<int>& labels) {
  for (int& value : grid.cells) value = value == none ? none : labels[value];
  return grid;
}

Grid disguised(const Grid& grid, Random& random) {
  const std::vector<int> rows = random_lines(grid.box, random);
  const std::vector<int> columns = random_lines(grid.box, random);
  Grid moved = grid;
  for (int cell = 0; cell < std::ssize(grid.cells); ++cell)
    moved.cells[cell] =
        grid.cells[rows[grid.row_of(cell)] * grid.size() + columns[grid.column_of(cell)]];
  return relabelled(std::move(moved), in_random_order(grid.size(), random));
}

}  // namespace stepback::sudoku
