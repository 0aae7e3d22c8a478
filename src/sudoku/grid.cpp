#include "sudoku/grid.hpp"

#include <array>

#include "core/text.hpp"

namespace stepback::sudoku {

char symbol_of(int value) { return ".123456789ABCDEFGHIJKLMNOP"[value + 1]; }

std::string to_line(const Board& cells) {
  std::string line;
  for (const int value : cells) line += symbol_of(value);
  return line;
}

std::string name_of(const Grid& grid, int cell) {
  return concat("row ", grid.row_of(cell), ", column ", grid.column_of(cell));
}

std::string_view shared_unit(const Grid& grid, int first, int second) {
  if (grid.row_of(first) == grid.row_of(second)) return "row";
  if (grid.column_of(first) == grid.column_of(second)) return "column";
  return grid.box_of(first) == grid.box_of(second) ? "box" : "";
}

std::optional<std::string> describe_clash(const Grid& grid) {
  std::array<Mask, 25> in_row{};
  std::array<Mask, 25> in_column{};
  std::array<Mask, 25> in_box{};
  for (int cell = 0; cell < std::ssize(grid.cells); ++cell) {
    const int value = grid.cells[cell];
    if (value == none) continue;
    Mask& row = in_row[grid.row_of(cell)];
    Mask& column = in_column[grid.column_of(cell)];
    Mask& box = in_box[grid.box_of(cell)];
    if (has(row | column | box, value)) {
      int twin = 0;
      while (grid.cells[twin] != value || shared_unit(grid, twin, cell).empty()) ++twin;
      return concat("the givens clash: two ", symbol_of(value), "s in one ",
                    shared_unit(grid, twin, cell), ", at ", name_of(grid, twin), " and ",
                    name_of(grid, cell), " (counting from 0)");
    }
    row |= bit(value);
    column |= bit(value);
    box |= bit(value);
  }
  return {};
}

}  // namespace stepback::sudoku
