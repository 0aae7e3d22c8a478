#include "problems/queens/problem.hpp"

#include "problems/queens/instance.hpp"

namespace stepback::queens {

// Made by cmake/problems.cmake.
#include "queens_entries.inc"

const Problem& problem() {
  static Problem described{.name = "queens",
                           .title = "Queens",
                           .noun = "queens",
                           .field = "n",
                           .usual_algorithm = "backtracking",
                           .opening_algorithm = "forward-checking",
                           .trace = {.has_value = false,
                                     .rule = "a queens step has the row and the column",
                                     .piece = "queen",
                                     .choice = "square",
                                     .variable = "line"},
                           .cost = "attacking pairs",
                           .read = take_hand_placed};
  static const Problem& enrolled = enrol(described, all_entries());
  return enrolled;
}

}  // namespace stepback::queens
