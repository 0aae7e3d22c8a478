#include "ui/workbench/problem_view.hpp"

#include "problems/queens/problem.hpp"
#include "problems/sudoku/problem.hpp"
#include "ui/queens/queens_view.hpp"
#include "ui/sudoku/sudoku_view.hpp"

namespace stepback::ui {

const ProblemView& view_of(const Problem& problem) {
  static const std::map<const Problem*, ProblemView> table{
      {&queens::problem(), queens_view},
      {&sudoku::problem(), sudoku_view},
  };
  return table.at(&problem);
}

}  // namespace stepback::ui
