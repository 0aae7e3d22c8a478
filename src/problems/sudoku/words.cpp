#include "problems/sudoku/words.hpp"

namespace stepback::sudoku {

std::string describe_lock(const Grid& grid, const Deduction& lock) {
  return concat("every place for ", grid.symbol(lock.value), " in ", name_of_unit(grid, lock.unit),
                " lies in ", name_of_unit(grid, lock.crossing));
}

Sentence explain_cell(const Grid& givens, const Board& cells, int cell,
                      std::span<const Propagation::Strike> strikes) {
  const Grid grid = givens.holding(cells);
  const Sentence subject = strong(capitalised(name_of(grid, cell)));
  if (grid.cells[cell] != none) {
    return say(subject, " holds ", grid.symbol(grid.cells[cell]),
               givens.cells[cell] != none ? ", a given." : ", which the search put there.");
  }
  Mask open = first_bits(grid.size());
  const auto take = [&](Mask values, std::string_view conjunction) {
    std::vector<std::string> symbols;
    for (const int value : members(values & open)) symbols.push_back(grid.symbol(value));
    open &= ~values;
    return listed(symbols, conjunction);
  };
  std::string reasons;
  for (const int unit : grid.units_of(cell)) {
    Mask held = 0;
    for (int i = 0; i < grid.size(); ++i) {
      if (const int value = grid.cells[grid.cell_in(unit, i)]; value != none) held |= bit(value);
    }
    if ((held & open) != 0)
      reasons +=
          concat(' ', capitalised(name_of_unit(grid, unit)), " has ", take(held, "and"), '.');
  }
  for (const auto& strike : strikes) {
    if (strike.cell != cell || !has(open, strike.cause.value)) continue;
    reasons += concat(" Step ", grouped(strike.step), " struck ", take(bit(strike.cause.value), ""),
                      ": ", describe_lock(grid, strike.cause), '.');
  }
  return say(subject,
             open == 0 ? bad(" has no candidate") : say(" can be ", good(take(open, "or"))), '.',
             reasons);
}

Sentence explain_verdict(const FastSolver& solver) {
  const std::vector<Board>& solutions = solver.solutions();
  if (!solver.settled()) {
    const std::string spent = plural(solver.counters().steps, "step");
    if (solver.working())
      return say(solutions.empty() ? "Looking for a solution: "
                                   : "It has a solution. Looking for another: ",
                 spent, '.');
    if (solutions.empty())
      return say(warn("Gave up"), " after ", spent, ". There may still be a solution.");
    return say(good("It has a solution"), ". The search for a second ", warn("gave up"), " after ",
               spent, '.');
  }
  if (solutions.empty()) return say(bad("No solution"), ": these givens cannot be completed.");
  if (solutions.size() == 1) return say(good("Exactly one solution"), '.');
  Count differences = 0;
  for (std::size_t cell = 0; cell < solutions[0].size(); ++cell)
    differences += solutions[0][cell] != solutions[1][cell] ? 1 : 0;
  return say(warn("Several solutions"), ": two of them differ in ", plural(differences, "cell"),
             '.');
}

std::string sketch_grid(const Grid& grid) {
  const int pitch = grid.symbol_width() + 1;
  std::string rule = "+";
  for (int box = 0; box < grid.box; ++box) rule += std::string(pitch * grid.box + 1, '-') + '+';
  rule += '\n';
  std::string text;
  for (int cell = 0; cell < std::ssize(grid.cells); ++cell) {
    const int column = grid.column_of(cell);
    if (column == 0 && grid.row_of(cell) % grid.box == 0) text += rule;
    const std::string symbol = grid.symbol(grid.cells[cell]);
    text +=
        concat(column % grid.box == 0 ? "|" : "", std::string(pitch - symbol.size(), ' '), symbol,
               (column + 1) % grid.box == 0 ? " " : "", column + 1 == grid.size() ? "|\n" : "");
  }
  return text + rule;
}

}  // namespace stepback::sudoku
