#include "runs/narration.hpp"
#include "sudoku/propagation.hpp"

namespace stepback {
namespace {

using sudoku::symbol_of;
using sudoku::Technique;

std::string describe_lock(const sudoku::Grid& grid, const sudoku::Deduction& lock) {
  return concat("every place for ", symbol_of(lock.value), " in ", name_of_unit(grid, lock.unit),
                " lies in ", name_of_unit(grid, lock.crossing));
}

class SudokuNarrator {
 public:
  SudokuNarrator(const RunSpec& spec, const Machine& machine)
      : spec_(spec),
        search_(*machine.as<sudoku::Search>()),
        propagation_(machine.as<sudoku::Propagation>()),
        event_(search_.last) {}

  Sentence tell() const {
    if (event_.action == Action::reject) return rejection();
    if (event_.action == Action::take_back) return take_back();
    Sentence step = event_.action == Action::revise ? revision() : placement();
    if (event_.outcome != Outcome::dead_end) return step;
    return say(step, " But that leaves ", bad(contradiction()), ": a dead end.");
  }

 private:
  std::string cell(int index) const { return name_of(spec_.puzzle, index); }

  std::string contradiction() const {
    const int emptied =
        event_.action == Action::take_back ? event_.other : search_.frames[search_.depth].variable;
    if (emptied != none) return cell(emptied) + " with no candidate";
    return concat("no place for ", symbol_of(propagation_->homeless().value), " in ",
                  name_of_unit(spec_.puzzle, propagation_->homeless().unit));
  }

  Sentence rejection() const {
    const int holder =
        sudoku::holders_of({spec_.puzzle.box, search_.board}, event_.variable, event_.value)[0];
    return say(strong(symbol_of(event_.value)), " is ", bad("rejected"), " for ",
               strong(cell(event_.variable)), ": its ",
               shared_unit(spec_.puzzle, holder, event_.variable), " already has one, at ",
               cell(holder), '.');
  }

  Sentence placement() const {
    const Sentence what =
        say(strong(symbol_of(event_.value)), " goes in ", strong(cell(event_.variable)));
    if (event_.outcome == Outcome::solution) return say(what, ", the last empty cell.");
    if (spec_.algorithm->name == "backtracking")
      return say(what, ", because its row, column and box have none.");
    const sudoku::Deduction reason =
        propagation_ != nullptr ? propagation_->reason() : sudoku::Deduction{};
    if (reason.technique == Technique::naked_single) {
      return say(what, ", which has no other candidate: a ", good("naked single"), '.');
    }
    if (reason.technique == Technique::hidden_single) {
      return say(what, ", the only place for it in ", name_of_unit(spec_.puzzle, reason.unit),
                 ": a ", good("hidden single"), '.');
    }
    const int untried = size_of(search_.frames[search_.depth - 1].untried);
    const std::string_view order = event_.outcome == Outcome::dead_end ? ""
                                   : spec_.algorithm->name == "mrv"
                                       ? " No empty cell had fewer candidates."
                                   : propagation_ != nullptr ? " Nothing more could be deduced."
                                                             : "";
    if (untried == 0) return say(what, ": it is the only candidate left to try there.", order);
    return say(what, " as a ", warn("guess"), ", with ", plural(untried, "more candidate"),
               " to try if it fails.", order);
  }

  Sentence revision() const {
    const sudoku::Deduction& lock = propagation_->reason();
    return say(good("Locked candidates"), ": ", describe_lock(spec_.puzzle, lock), ", so ",
               warn(symbol_of(lock.value), " is struck"), " from the rest of ",
               name_of_unit(spec_.puzzle, lock.crossing), '.');
  }

  Sentence take_back() const {
    return say("The ", strong(symbol_of(event_.value)), " in ", strong(cell(event_.variable)),
               " is ", warn("taken back"), ", because ",
               event_.outcome == Outcome::dead_end
                   ? "it left " + contradiction()
                   : cell(event_.other) + " has no value left to try",
               '.');
  }

  const RunSpec& spec_;
  const sudoku::Search& search_;
  const sudoku::Propagation* propagation_;
  const Event& event_;
};

}  // namespace

Sentence narrate_sudoku(const RunSpec& spec, const Machine& machine) {
  return SudokuNarrator(spec, machine).tell();
}

Sentence explain_cell(const sudoku::Grid& givens, const Machine* machine, int cell) {
  const sudoku::Grid grid{givens.box, machine != nullptr ? machine->state().board : givens.cells};
  const Sentence subject = strong(capitalised(name_of(grid, cell)));
  if (grid.cells[cell] != none) {
    return say(subject, " holds ", symbol_of(grid.cells[cell]),
               givens.cells[cell] != none ? ", a given." : ", which the search put there.");
  }
  Mask open = first_bits(grid.size());
  const auto take = [&](Mask values, std::string_view conjunction) {
    std::vector<std::string> symbols;
    for (const int value : members(values & open)) symbols.emplace_back(1, symbol_of(value));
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
  if (const auto* propagation = machine != nullptr ? machine->as<sudoku::Propagation>() : nullptr) {
    for (const auto& strike : propagation->strikes()) {
      if (strike.cell != cell || !has(open, strike.cause.value)) continue;
      reasons +=
          concat(" Step ", grouped(strike.step), " struck ", take(bit(strike.cause.value), ""),
                 ": ", describe_lock(grid, strike.cause), '.');
    }
  }
  return say(subject,
             open == 0 ? bad(" has no candidate") : say(" can be ", good(take(open, "or"))), '.',
             reasons);
}

Sentence explain_verdict(const sudoku::FastSolver& solver) {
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

}  // namespace stepback
