// Reads a position as people write it: a list, a dictionary, pairs, a drawn board, FEN, or a1 b3.
#pragma once

#include <optional>

#include "queens/position.hpp"

namespace stepback::queens {

struct PositionHints {
  std::optional<int> n;
  std::optional<bool> by_columns;  // a list or dictionary gives a row for each column
  std::optional<int> first_index;  // 0 or 1
  int usual_n = 0;                 // for a partial position that fits it, when `n` is not given
};

struct PositionReading {
  Position position;
  std::string reading;  // how the text was understood, with every guess in it
};

// Throws InputError.
PositionReading read_position(std::string_view bytes, PositionHints hints = {});

}  // namespace stepback::queens
