#include "sudoku/writer.hpp"

#include "core/text.hpp"

namespace stepback::sudoku {

std::string cells_text(const Grid& grid, Layout layout) {
  const bool wide = grid.symbol_width() > 1;
  const bool rows = layout == Layout::rows;
  std::string text;
  for (int cell = 0; cell < std::ssize(grid.cells); ++cell) {
    const std::string symbol = grid.symbol(grid.cells[cell]);
    if (cell > 0) text += rows && grid.column_of(cell) == 0 ? "\n" : !wide ? "" : rows ? " " : ",";
    if (wide && rows && symbol.size() == 1) text += ' ';
    text += symbol;
  }
  return text;
}

std::string labelled_text(const Grid& grid, Layout layout) {
  return concat(alphabet_comment, grid.alphabet_name(), '\n', cells_text(grid, layout));
}

std::string written(const Grid& grid, Layout layout) {
  const bool plain = grid.alphabet.empty() && grid.size() <= 9;
  return (plain ? cells_text(grid, layout) : labelled_text(grid, layout)) + '\n';
}

}  // namespace stepback::sudoku
