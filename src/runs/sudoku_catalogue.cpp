#include "runs/run_spec.hpp"
#include "sudoku/backtracking.hpp"
#include "sudoku/forward_checking.hpp"
#include "sudoku/propagation.hpp"
#include "timeline/machine_of.hpp"

namespace stepback {
namespace {

template <class Solver, auto... extras>
std::unique_ptr<Machine> start_sudoku(const RunSpec& spec) {
  return make_machine(Solver(spec.puzzle, extras..., spec.whole(Key::max_steps)));
}

}  // namespace

std::span<const Algorithm> sudoku_algorithms() {
  static const std::vector<Algorithm> table{
      {.problem = Problem::sudoku,
       .name = "backtracking",
       .title = "Backtracking",
       .summary = "tries every value in the next empty cell, and takes a value back when none fits",
       .keys = {Key::max_steps},
       .code = {{"search():", Cue::start},
                {"  if no cell is empty: done", Cue::solution},
                {"  cell = the next empty one"},
                {"  for each value:"},
                {"    if a peer holds it: skip", Cue::reject},
                {"    write it in", Cue::place},
                {"    search()"},
                {"    take it back", Cue::take_back}},
       .start = start_sudoku<sudoku::Backtracking>},
      {.problem = Problem::sudoku,
       .name = "forward-next-cell",
       .title = "Filter the next cell",
       .summary = "tries only the next cell's candidates, so it places the same values as "
                  "backtracking; many courses call it forward checking",
       .keys = {Key::max_steps},
       .code = {{"search():", Cue::start},
                {"  if no cell is empty: done", Cue::solution},
                {"  cell = the next empty one"},
                {"  for each candidate of cell:", Cue::dead_end},
                {"    write it in", Cue::place},
                {"    search()"},
                {"    take it back", Cue::take_back}},
       .start = start_sudoku<sudoku::ForwardChecking, Foresight::next_variable>},
      {.problem = Problem::sudoku,
       .name = "forward-checking",
       .title = "Forward checking",
       .summary = "fills the cells in order, and turns back as soon as any cell has no candidate",
       .keys = {Key::max_steps},
       .code = {{"search():", Cue::start},
                {"  if no cell is empty: done", Cue::solution},
                {"  cell = the next empty one"},
                {"  for each candidate of cell:"},
                {"    write it in, strike it nearby", Cue::place},
                {"    if a cell has none left: skip", Cue::dead_end},
                {"    else search()"},
                {"    take it back", Cue::take_back}},
       .start = start_sudoku<sudoku::ForwardChecking, Foresight::all_variables>},
      {.problem = Problem::sudoku,
       .name = "mrv",
       .title = "Fewest choices first",
       .summary = "is forward checking that always fills the cell with the fewest candidates (MRV)",
       .keys = {Key::max_steps},
       .code = {{"search():", Cue::start},
                {"  if no cell is empty: done", Cue::solution},
                {"  cell = fewest candidates"},
                {"  for each candidate of cell:"},
                {"    write it in, strike it nearby", Cue::place},
                {"    if a cell has none left: skip", Cue::dead_end},
                {"    else search()"},
                {"    take it back", Cue::take_back}},
       .start = start_sudoku<sudoku::ForwardChecking, Foresight::fewest_first>},
      {.problem = Problem::sudoku,
       .name = "propagation",
       .title = "Propagation",
       .summary = "deduces what it can, as a person would, and guesses only when nothing follows",
       .keys = {Key::max_steps},
       .code = {{"search():", Cue::start},
                {"  while something follows:"},
                {"    fill a cell with one candidate", Cue::naked_single},
                {"    or a value's only place", Cue::hidden_single},
                {"    or strike locked candidates", Cue::revise},
                {"    at a contradiction: fail", Cue::dead_end},
                {"  if no cell is empty: done", Cue::solution},
                {"  guess by MRV, and search()", Cue::place},
                {"  if that fails: take it all back", Cue::take_back}},
       .start = start_sudoku<sudoku::Propagation>},
  };
  return table;
}

}  // namespace stepback
