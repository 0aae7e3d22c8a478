#include "study/convention.hpp"

#include "core/text.hpp"

namespace stepback {

std::optional<Assignment> Convention::read(const TraceStep& step) const {
  const queens::Square shown{step.row - first, step.column - first};
  const auto [major, minor] = by_columns ? shown.transposed() : shown;
  if (major < 0 || major >= size || minor < 0 || minor >= size || step.value < 0 ||
      step.value > size)
    return {};
  return sudoku ? Assignment{major * size + minor, step.value - 1} : Assignment{major, minor};
}

queens::Square Convention::square(Assignment at) const {
  const queens::Square own = sudoku ? queens::Square{at.variable / size, at.variable % size}
                                    : queens::Square{at.variable, at.value};
  return by_columns ? own.transposed() : own;
}

std::string Convention::written(Deed deed, Assignment at) const {
  const auto [row, column] = square(at);
  return written({deed, 0, row + first, column + first, sudoku ? at.value + 1 : 0});
}

std::string Convention::written(const TraceStep& step) const {
  return concat(name_of(step.deed), ' ', step.row, ' ', step.column,
                sudoku && step.value != 0 ? concat(' ', step.value) : "");
}

std::string Convention::place_name(Assignment at) const {
  const auto [row, column] = square(at);
  return name_of(queens::Square{row + first, column + first});
}

std::string Convention::piece_name(Assignment at) const {
  return concat("the ", sudoku ? std::to_string(at.value + 1) : "queen", " at ", place_name(at));
}

std::string Convention::variable_name(int variable) const {
  return sudoku ? place_name({variable})
                : concat(by_columns ? "column " : "row ", variable + first);
}

}  // namespace stepback
