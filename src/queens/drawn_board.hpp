#pragma once

#include <optional>
#include <span>

#include "queens/position.hpp"

namespace stepback::queens {

struct TextLine {
  std::uint64_t number;
  std::string text;
};

// A board drawn in characters, with or without rules and labels, or a matrix of 0 and 1.
// Empty if the lines are no such thing; throws InputError if they are a broken one.
std::optional<Position> read_drawn_board(std::span<const TextLine> lines);

}  // namespace stepback::queens
