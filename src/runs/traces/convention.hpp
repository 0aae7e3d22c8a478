// One way to read a trace: where its numbers start, and which way it fills the board.
// Judges see only variables and values from 0. They ask this for the problem's rules, and speak
// through it in the student's own terms.
#pragma once

#include <optional>
#include <span>

#include "core/solver.hpp"
#include "core/square.hpp"
#include "runs/traces/trace_step.hpp"

namespace stepback {

class Convention {
 public:
  struct Constraint {
    std::string_view noun;
    std::string_view mistake;  // the fixed name for missing it
  };
  struct Clash {
    Assignment with;
    Constraint shared;
  };

  virtual ~Convention() = default;

  const TraceForm& form;
  const int size;
  const int first;
  const bool by_columns;

  // Empty if the step is off the board.
  std::optional<Assignment> read(const TraceStep& step) const;
  // On the board that people see, from 0.
  Square square(Assignment at) const;

  // "place 2 5"
  std::string written(Deed deed, Assignment at) const;
  std::string written(const TraceStep& step) const;
  // "row 2, column 5"
  std::string place_name(Assignment at) const;
  // "the queen at row 2, column 5", "the 7 at row 2, column 5"
  std::string piece_name(Assignment at) const;
  virtual std::string variable_name(int variable) const = 0;

  // The board before the first step, and the values that it leaves to each variable.
  virtual Board givens() const = 0;
  virtual std::vector<Mask> domains() const = 0;
  virtual void strike(Assignment made, std::span<Mask> domains) const = 0;
  // The first assignment on the board that rules out `illegal`. There must be one.
  Clash clash(const Board& board, Assignment illegal) const;

 protected:
  Convention(const TraceForm& steps, int side, int first_number, bool columns_first)
      : form(steps), size(side), first(first_number), by_columns(columns_first) {}

  // These two are inverses, on a board that is filled by rows.
  virtual Square square_by_rows(Assignment at) const = 0;
  virtual Assignment assignment_at(Square square, int value) const = 0;
  // What two assignments of different variables break, if anything.
  virtual std::optional<Constraint> broken_by(Assignment one, Assignment other) const = 0;
  // The row or the column that two squares share, if they do.
  static std::optional<Constraint> line_through(Square one, Square other);
};

}  // namespace stepback
