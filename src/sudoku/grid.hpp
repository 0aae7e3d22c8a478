#pragma once

#include <optional>
#include <string>

#include <array>
#include "core/solver.hpp"
#include "sudoku/alphabet.hpp"

namespace stepback::sudoku {

// Cells run row by row. A value counts from 0, and is shown as that mark of the alphabet.
struct Grid {
  int box = 3;
  Board cells = Board(81, none);
  // Empty for the usual one, so that equal grids compare equal. set_alphabet() sees to that.
  Alphabet alphabet;

  static Grid blank(int box_side) {
    return {box_side,
            Board(static_cast<std::size_t>(box_side * box_side * box_side * box_side), none)};
  }

  // The same size and alphabet, with other contents.
  Grid holding(Board others) const { return {box, std::move(others), alphabet}; }
  Grid emptied() const { return holding(Board(cells.size(), none)); }

  void set_alphabet(Alphabet marks) { alphabet = is_usual(marks) ? Alphabet() : std::move(marks); }
  // "0-9A-F"
  std::string alphabet_name() const;
  // As a person sees it, and "." for none.
  std::string symbol(int value) const;
  // 2 where the values are numbers that go past 9, and otherwise 1.
  int symbol_width() const { return static_cast<int>(symbol(size() - 1).size()); }

  int size() const { return box * box; }
  int row_of(int cell) const { return cell / size(); }
  int column_of(int cell) const { return cell % size(); }
  int box_of(int cell) const { return row_of(cell) / box * box + column_of(cell) / box; }

  // The units are numbered: the rows, then the columns, then the boxes.
  std::array<int, 3> units_of(int cell) const {
    return {row_of(cell), size() + column_of(cell), 2 * size() + box_of(cell)};
  }
  int cell_in(int unit, int index) const {
    const int which = unit % size();
    if (unit < 2 * size()) return unit == which ? which * size() + index : index * size() + which;
    return (which / box * box + index / box) * size() + which % box * box + index % box;
  }
  bool operator==(const Grid&) const = default;
};

// For programs, whatever the alphabet: '.' for none, then 1-9, then A-P.
constexpr char symbol_of(int value) { return ".123456789ABCDEFGHIJKLMNOP"[value - none]; }
std::string to_line(const Board& cells);
// The same in place. Returns its end.
char* write_line(const Board& cells, char* to);
// The inverse of to_line, for text that it made.
Grid grid_of_line(std::string_view line);
// "row 2, column 5"
std::string name_of(const Grid& grid, int cell);
// "row 2", "box 5"
std::string name_of_unit(const Grid& grid, int unit);

// "row", "column" or "box" if two cells share one, else an empty string.
std::string_view shared_unit(const Grid& grid, int first, int second);
// The filled cells that share a row, column or box with `cell` and hold `value`.
std::vector<int> holders_of(const Grid& grid, int cell, int value);
// For each cell, the values that its row, column and box hold in other cells.
std::vector<Mask> values_seen(const Grid& grid);
// Says where the first two givens clash, if any do.
std::optional<std::string> describe_clash(const Grid& grid);

}  // namespace stepback::sudoku
