#pragma once
// Finds the steps among the lines that a student's program prints.

#include <array>
#include <optional>
#include "core/lines.hpp"

namespace stepback {

enum class Deed : std::uint8_t { place, remove, move, reject, restart };

// As it was printed, before anyone knows how the program counts.
struct TraceStep {
  Deed deed;
  std::uint64_t line;
  int row = 0;
  int column = 0;
  int value = 0;  // in a Sudoku, from 1; 0 if a removal gives none
};

// Empty for unrelated output. Throws InputError for a step with the wrong number of numbers.
std::optional<TraceStep> read_trace_line(const Line& line, bool sudoku);

std::string_view name_of(Deed deed);

}  // namespace stepback
