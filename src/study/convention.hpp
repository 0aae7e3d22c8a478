#pragma once
// One way to read a trace: where its numbers start, and which way it fills the board.
// Judges see only variables and values from 0, and speak through this in the student's own terms.

#include "core/solver.hpp"
#include "queens/position.hpp"
#include "study/trace_reader.hpp"

namespace stepback {

struct Assignment {
  int variable = none;
  int value = none;
};

struct Convention {
  bool sudoku = false;
  int size = 0;
  int first = 0;
  bool by_columns = false;

  // Empty if the step is off the board.
  std::optional<Assignment> read(const TraceStep& step) const;
  // On the board that people see, from 0.
  queens::Square square(Assignment at) const;

  // "place 2 5"
  std::string written(Deed deed, Assignment at) const;
  std::string written(const TraceStep& step) const;
  // "row 2, column 5"
  std::string place_name(Assignment at) const;
  // "the queen at row 2, column 5", "the 7 at row 2, column 5"
  std::string piece_name(Assignment at) const;
  // "row 2", or a Sudoku's cell.
  std::string variable_name(int variable) const;
};

}  // namespace stepback
