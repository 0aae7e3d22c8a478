#include "runs/narration.hpp"
#include "sudoku/search.hpp"

namespace stepback {
namespace {

using sudoku::symbol_of;

Sentence narrate_placement(const RunSpec& spec, const sudoku::Search& search) {
  const Event& event = search.last;
  const Sentence what = say(strong(symbol_of(event.value)), " goes in ",
                            strong(name_of(spec.puzzle, event.variable)));
  if (event.outcome == Outcome::solution) return say(what, ", the last empty cell.");
  if (event.outcome == Outcome::dead_end) {
    return say(what, ", but that leaves ",
               bad(name_of(spec.puzzle, event.other), " with no candidate"),
               ", so this branch cannot lead to a solution.");
  }
  const int untried = size_of(search.frames[search.depth - 1].untried);
  const std::string_view order =
      spec.algorithm->name == "mrv" ? " No empty cell had fewer candidates." : "";
  if (untried == 0) return say(what, ": it is the only candidate left to try there.", order);
  return say(what, " as a ", warn("guess"), ", with ", plural(untried, "more candidate"),
             " to try if it fails.", order);
}

Sentence narrate_take_back(const RunSpec& spec, const Event& event) {
  const std::string cell = name_of(spec.puzzle, event.other);
  return say("The ", strong(symbol_of(event.value)), " in ",
             strong(name_of(spec.puzzle, event.variable)), " is ", warn("taken back"), ", because ",
             event.outcome == Outcome::dead_end ? concat("it left ", cell, " with no candidate.")
                                                : concat(cell, " has no value left to try."));
}

}  // namespace

Sentence narrate_sudoku(const RunSpec& spec, const Machine& machine) {
  const auto& search = *machine.as<sudoku::Search>();
  if (search.last.action == Action::take_back) return narrate_take_back(spec, search.last);
  return narrate_placement(spec, search);
}

}  // namespace stepback
