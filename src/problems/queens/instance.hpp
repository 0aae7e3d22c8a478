// An instance of queens is the queens placed by hand. The size of the board is the parameter n.
#pragma once

#include "queens/position.hpp"
#include "runs/run_spec.hpp"

namespace stepback::queens {

inline constexpr int largest_edited_board = 64;
inline constexpr int textbook_n = 8;
// A random start takes quadratic time to repair.
inline constexpr int largest_random_start = 100'000;

// Takes a link's `position`. Throws InputError.
std::shared_ptr<const Instance> take_hand_placed(Fragment& link);

// They may attack each other, or lie off the board, until the spec is validated.
Position position_of(const RunSpec& spec);
// Sets the size too.
RunSpec with_position(RunSpec spec, const Position& position);

// Solvers always fill rows; by columns, the board that people see is their transpose.
Position shown(const RunSpec& spec, const Board& board);
Assignment assignment_at(const RunSpec& spec, Square shown);

}  // namespace stepback::queens
