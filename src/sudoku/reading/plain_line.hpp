// The form of nearly every large file: 81 digits and blanks, with nothing else on the line.
#pragma once

#include <optional>
#include <string_view>

#include "core/solver.hpp"

namespace stepback::sudoku {

// Its cells, if they leave no doubt: one kind of blank, some of them, and no clash.
std::optional<Board> plain_puzzle(std::string_view line);

}  // namespace stepback::sudoku
