#include "cli/boards.hpp"

#include "core/text.hpp"

namespace stepback::cli {

std::string draw_queens(const queens::Position& position,
                        const std::function<bool(queens::Square)>& marked) {
  if (position.n > widest_drawn_board) return "";
  const std::size_t width = position.n > 10 ? 3 : 2;
  const auto cell = [&](const std::string& text) {
    return std::string(width - text.size(), ' ') + text;
  };
  std::string text = cell("");
  for (int column = 0; column < position.n; ++column) text += cell(std::to_string(column));
  for (int row = 0; row < position.n; ++row) {
    text += '\n' + cell(std::to_string(row));
    for (int column = 0; column < position.n; ++column) {
      text += cell(position.has_queen({row, column}) ? "Q"
                   : marked && marked({row, column}) ? "x"
                                                     : ".");
    }
  }
  return text + '\n';
}

std::string draw_sudoku(const sudoku::Grid& grid) {
  std::string rule = "+";
  for (int box = 0; box < grid.box; ++box) rule += std::string(2 * grid.box + 1, '-') + '+';
  rule += '\n';
  std::string text;
  for (int cell = 0; cell < std::ssize(grid.cells); ++cell) {
    const int column = grid.column_of(cell);
    if (column == 0 && grid.row_of(cell) % grid.box == 0) text += rule;
    text += concat(column % grid.box == 0 ? "| " : "", sudoku::symbol_of(grid.cells[cell]), ' ',
                   column + 1 == grid.size() ? "|\n" : "");
  }
  return text + rule;
}

}  // namespace stepback::cli
