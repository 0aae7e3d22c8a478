// Decides which of a block's lines are the rows of a grid, and which cells of those are labels.
#pragma once

#include <span>

#include "sudoku/marks.hpp"

namespace stepback::sudoku {

struct RowLine {
  std::uint64_t number;
  bool filler;
  std::vector<Marks> readings;
};

struct Row {
  std::uint64_t line;
  Marks cells;
};

// The most common number of cells in these lines; 0 if they are all fillers.
std::size_t usual_width(std::span<const RowLine> lines);
// The grid size that lines of this width are an attempt at.
int size_for_width(std::size_t width);

// The rows of one or more whole grids of this size. Throws InputError, naming the line.
// With `more_follow`, the last grid may be unfinished.
std::vector<Row> choose_rows(std::span<const RowLine> lines, int size, bool more_follow);

}  // namespace stepback::sudoku
