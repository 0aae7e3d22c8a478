// A place on the board that people see, counted from 0.
#pragma once

#include <compare>

#include "core/text.hpp"

namespace stepback {

struct Square {
  int row;
  int column;

  Square transposed() const { return {column, row}; }
  auto operator<=>(const Square&) const = default;
};

inline std::string name_of(Square square) {
  return concat("row ", square.row, ", column ", square.column);
}

}  // namespace stepback
