#include "runs/problem.hpp"

#include "core/input_error.hpp"

namespace stepback {

const Problem& enrol(Problem& problem, std::vector<Algorithm> algorithms) {
  problem.algorithms = std::move(algorithms);
  for (Algorithm& algorithm : problem.algorithms) algorithm.problem = &problem;
  return problem;
}

const Algorithm& algorithm_named(const Problem& problem, std::string_view name) {
  std::vector<std::string> names;
  for (const Algorithm& algorithm : problem.algorithms) {
    if (algorithm.name == name) return algorithm;
    names.emplace_back(algorithm.name);
  }
  if (problem.unwatchable && name == problem.unwatchable->name)
    refuse(name, ' ', problem.unwatchable->reason, "; choose ", listed(names, "or"));
  refuse("there is no ", problem.name, " algorithm named ", quote(name), "; choose ",
         listed(names, "or"));
}

}  // namespace stepback
