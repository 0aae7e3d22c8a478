#include "press/worksheet/paper.hpp"

#include "problems/csp/problem.hpp"
#include "problems/queens/problem.hpp"
#include "problems/sudoku/problem.hpp"
#include "problems/table.hpp"

namespace stepback::press {

const Paper& paper_of(const RunSpec& spec) {
  static constexpr auto table = std::to_array<PartRow<Paper>>({
      {queens::problem, &queens_paper},
      {sudoku::problem, &sudoku_paper},
      {csp::problem, &model_paper},
  });
  return part_of(spec.problem(), table);
}

std::string givens_words(const RunSpec& spec) {
  constexpr std::size_t most_told = 12;
  const auto givens = paper_of(spec).givens;
  if (givens == nullptr) return "";
  const std::vector<Assignment> all = givens(spec);
  if (all.size() > most_told) return plural(all.size(), "value");
  std::string words;
  for (const Assignment given : all)
    words += concat(words.empty() ? "" : "; ", spec.instance->describe(spec, given));
  return words;
}

}  // namespace stepback::press
