// Writes a grid in its own alphabet, so that the reader gives it back with no options.
#pragma once

#include "sudoku/grid.hpp"

namespace stepback::sudoku {

enum class Layout { rows, line };

// Opens the comment that tells the reader the alphabet, which a sparse grid cannot show.
inline constexpr std::string_view alphabet_comment = "# alphabet: ";

// The cells alone, with no final line break. Numbers past 9 are set apart by spaces or commas.
std::string cells_text(const Grid& grid, Layout layout);
// The same, below the comment that names the alphabet.
std::string labelled_text(const Grid& grid, Layout layout);
// For a file or the clipboard. Small grids of digits need no comment, so other programs take them.
std::string written(const Grid& grid, Layout layout);

}  // namespace stepback::sudoku
