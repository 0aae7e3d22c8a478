#include "sudoku/grid.hpp"

#include <array>

#include "core/text.hpp"

namespace stepback::sudoku {

std::string Grid::alphabet_name() const {
  return describe(alphabet.empty() ? usual_alphabet(size()) : alphabet);
}

std::string Grid::symbol(int value) const {
  return alphabet.empty() || value == none ? std::string(1, symbol_of(value))
                                           : alphabet[value].text();
}

Grid grid_of_line(std::string_view line) {
  Grid grid{2, {}};
  while (grid.size() * grid.size() < std::ssize(line)) ++grid.box;
  for (const char symbol : line)
    grid.cells.push_back(symbol == '.' ? none : symbol <= '9' ? symbol - '1' : symbol - 'A' + 9);
  return grid;
}

char* write_line(const Board& cells, char* to) {
#pragma GCC unroll 8
  for (const int value : cells) *to++ = symbol_of(value);
  return to;
}

std::string to_line(const Board& cells) {
  std::string line(cells.size(), '.');
  write_line(cells, line.data());
  return line;
}

std::string name_of(const Grid& grid, int cell) {
  return concat("row ", grid.row_of(cell), ", column ", grid.column_of(cell));
}

std::string name_of_unit(const Grid& grid, int unit) {
  return concat(std::array{"row ", "column ", "box "}[unit / grid.size()], unit % grid.size());
}

std::string_view shared_unit(const Grid& grid, int first, int second) {
  if (grid.row_of(first) == grid.row_of(second)) return "row";
  if (grid.column_of(first) == grid.column_of(second)) return "column";
  return grid.box_of(first) == grid.box_of(second) ? "box" : "";
}

std::vector<int> holders_of(const Grid& grid, int cell, int value) {
  std::vector<int> holders;
  for (int other = 0; other < std::ssize(grid.cells); ++other) {
    const bool holds = other != cell && grid.cells[other] == value;
    if (holds && !shared_unit(grid, cell, other).empty()) holders.push_back(other);
  }
  return holders;
}

std::vector<Mask> values_seen(const Grid& grid) {
  const int size = grid.size();
  std::vector<Mask> seen(grid.cells.size());
  for (int cell = 0; cell < size * size; ++cell) {
    if (grid.cells[cell] == none) continue;
    const int row = grid.row_of(cell);
    const int column = grid.column_of(cell);
    const int corner = (row - row % grid.box) * size + column - column % grid.box;
    for (int i = 0; i < size; ++i) {
      for (const int peer :
           {row * size + i, i * size + column, corner + i / grid.box * size + i % grid.box}) {
        if (peer != cell) seen[peer] |= bit(grid.cells[cell]);
      }
    }
  }
  return seen;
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
      return concat("the givens clash: two ", grid.symbol(value), "s in one ",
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
