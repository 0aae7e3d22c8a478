// What is said about a position, whoever placed it.
#pragma once

#include <functional>

#include "queens/position.hpp"
#include "runs/narration.hpp"

namespace stepback::queens {

inline constexpr int widest_sketch = 40;

// "row 2", or by columns "column 2".
std::string line_name(const RunSpec& spec, int variable);

// A board as the textbook writes it: each row's column, from 1. Past nine queens they need spaces.
inline constexpr int longest_digit_string = 9;
std::string string_of(std::span<const int> columns, int n);
// 24 of 78 is "31%", and 24 of 2,200 is "1.09%".
std::string share_text(int part, int whole);
// A board of the first generation: A to Z, then AA.
std::string founder_name(int index);

// Whether hand-placed queens are a solution, a safe start, or in conflict.
Sentence judge_position(const Position& position);
// Who attacks a square, for a pointer or a finger that asks.
Sentence explain_square(const Position& position, Square square);

// In plain characters, with x on the squares that `marked` picks. Empty for a wide board.
std::string sketch_position(const Position& position,
                            const std::function<bool(Square)>& marked = nullptr);

}  // namespace stepback::queens
