#include "problems/table.hpp"

#include "core/input_error.hpp"
#include "problems/queens/problem.hpp"
#include "problems/sudoku/problem.hpp"

namespace stepback {

std::span<const Problem* const> problems() {
  static const std::array table{&queens::problem(), &sudoku::problem()};
  return table;
}

// It does not go through the table, so that a worker's module leaves the other problems out.
const Problem& usual_problem() { return queens::problem(); }

const Problem* find_problem(std::string_view name) {
  for (const Problem* problem : problems()) {
    if (problem->name == name) return problem;
  }
  return nullptr;
}

RunLink read_run_link(std::string_view link) {
  Fragment fragment = Fragment::parse(link);
  const Problem* problem = find_problem(fragment.screen());
  if (problem == nullptr) {
    std::vector<std::string> starts;
    for (const Problem* known : problems()) starts.push_back(concat('#', known->name));
    refuse("a link to a run starts with ", listed(starts, "or"), ", not ",
           quote("#" + fragment.screen()));
  }
  RunLink runs = take_run_link(*problem, fragment);
  drop_page_fields(fragment);
  fragment.refuse_leftovers();
  return runs;
}

}  // namespace stepback
