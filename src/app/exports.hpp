// Files made from a run.
#pragma once

#include "app/outbox.hpp"
#include "app/player.hpp"
#include "problems/queens/instance.hpp"
#include "problems/queens/problem.hpp"
#include "problems/queens/words.hpp"
#include "problems/sudoku/instance.hpp"
#include "problems/sudoku/problem.hpp"
#include "problems/sudoku/words.hpp"
#include "problems/table.hpp"

namespace stepback {

// The solutions found up to the current step, as the gallery shows them.
std::span<const Board> solutions_so_far(const Player::Run& run);
// One line for each, with its class under rotation and reflection.
std::string solutions_csv(const Player::Run& run);

// The start and every accepted move of a local search, to its end, made a slice at a time.
// It throws InputError if the file grows past its limit.
Preparation::Extend path_csv(const RunSpec& spec);

}  // namespace stepback
