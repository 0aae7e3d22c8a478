// What the nodes of a search tree are called, in the numbering that the run's sentences use.
#pragma once

#include <functional>
#include <string>

#include "core/solver.hpp"
#include "core/square.hpp"

namespace stepback {
class Convention;
}

namespace stepback::draw {

// "WA", "red", "WA = red", and for the least room, "R".
struct PlacementWords {
  std::string variable;
  std::string value;
  std::string both;
  std::string initial;
};

struct TreeLabels {
  std::function<PlacementWords(Assignment)> words_for;
  // How to read `value` and `both`, where that is not plain.
  std::string_view value_key;
  std::string_view both_key;
  // Its variables are places on a board, so its tree means something even without their names.
  bool on_a_board = false;
};

using SquareOf = std::function<Square(Assignment)>;

// Of a search that puts one piece in each row, or in each column.
TreeLabels piece_labels(SquareOf square_of, bool by_columns);
// Of one that writes a value in each square.
TreeLabels cell_labels(SquareOf square_of, std::function<std::string(Assignment)> value_of);
// Of a search on a board, in a student's own numbering. The convention must outlive them.
TreeLabels tree_labels(const Convention& convention);

}  // namespace stepback::draw
