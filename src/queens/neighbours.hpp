// The boards that are one step from another.
#pragma once

#include "core/solver.hpp"

namespace stepback::queens {

enum class Neighbours { move, swap };

// The queen of `row` goes to `column`. In a swap, that of `partner` takes the column that she left.
struct Neighbour {
  int row;
  int column;
  int partner = none;
};

}  // namespace stepback::queens
