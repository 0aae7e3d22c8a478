#pragma once

#include <span>

#include "core/solver.hpp"

namespace stepback::queens {

// The different boards among a solution's eight rotations and reflections, smallest first.
std::vector<Board> images_of(const Board& solution);

// Indices into `solutions`, in groups that are rotations and reflections of each other.
std::vector<std::vector<int>> group_by_symmetry(std::span<const Board> solutions);

Board transposed(const Board& solution);

}  // namespace stepback::queens
