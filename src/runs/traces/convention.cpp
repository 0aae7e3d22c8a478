#include "runs/traces/convention.hpp"

namespace stepback {

std::optional<Assignment> Convention::read(const TraceStep& step) const {
  const Square shown{step.row - first, step.column - first};
  if (shown.row < 0 || shown.row >= size || shown.column < 0 || shown.column >= size ||
      step.value < 0 || step.value > size)
    return {};
  return assignment_at(by_columns ? shown.transposed() : shown, step.value - 1);
}

Square Convention::square(Assignment at) const {
  return by_columns ? square_by_rows(at).transposed() : square_by_rows(at);
}

std::string Convention::written(Deed deed, Assignment at) const {
  const auto [row, column] = square(at);
  return written({deed, 0, row + first, column + first, form.has_value ? at.value + 1 : 0});
}

std::string Convention::written(const TraceStep& step) const {
  return concat(name_of(step.deed), ' ', step.row, ' ', step.column,
                step.value != 0 ? concat(' ', step.value) : "");
}

std::string Convention::place_name(Assignment at) const {
  const auto [row, column] = square(at);
  return name_of(Square{row + first, column + first});
}

std::string Convention::piece_name(Assignment at) const {
  return concat("the ", form.has_value ? std::to_string(at.value + 1) : std::string(form.piece),
                " at ", place_name(at));
}

Convention::Clash Convention::clash(const Board& board, Assignment illegal) const {
  for (int variable = 0; variable < std::ssize(board); ++variable) {
    if (variable == illegal.variable || board[variable] == none) continue;
    const Assignment other{variable, board[variable]};
    if (const auto broken = broken_by(other, illegal)) return {other, *broken};
  }
  return {};
}

std::optional<Convention::Constraint> Convention::line_through(Square one, Square other) {
  if (one.row == other.row) return Constraint{"row", "row-missed"};
  if (one.column == other.column) return Constraint{"column", "column-missed"};
  return {};
}

}  // namespace stepback
