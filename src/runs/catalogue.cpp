#include "runs/catalogue.hpp"

#include <algorithm>

#include "core/input_error.hpp"
#include "queens/annealing.hpp"
#include "queens/hill_climbing.hpp"
#include "sudoku/propagation.hpp"

namespace stepback {
namespace {

Cue cue_of(const Machine& machine) {
  const Event& event = machine.state().last;
  const auto* annealing = machine.as<queens::Annealing>();
  switch (event.action) {
    case Action::start: return Cue::start;
    case Action::reject: return Cue::reject;
    case Action::take_back: return Cue::take_back;
    case Action::restart: return Cue::restart;
    case Action::decline: return Cue::gamble;
    case Action::move:
      if (const auto* climbing = machine.as<queens::HillClimbing>())
        return climbing->behind().rise == 0 ? Cue::gamble : Cue::move;
      return annealing && annealing->verdict().rise >= 0 ? Cue::gamble : Cue::move;
    case Action::place:
    case Action::revise: break;
  }
  if (event.outcome == Outcome::dead_end) return Cue::dead_end;
  if (event.outcome == Outcome::solution) return Cue::solution;
  if (const auto* propagation = machine.as<sudoku::Propagation>()) {
    if (propagation->reason().technique == sudoku::Technique::naked_single)
      return Cue::naked_single;
    if (propagation->reason().technique == sudoku::Technique::hidden_single)
      return Cue::hidden_single;
  }
  return event.action == Action::place ? Cue::place : Cue::revise;
}

}  // namespace

bool Algorithm::takes(Key key) const { return std::ranges::find(keys, key) != keys.end(); }

std::string_view name_of(Problem problem) {
  return problem == Problem::queens ? "queens" : "sudoku";
}

std::span<const Algorithm> algorithms_for(Problem problem) {
  return problem == Problem::queens ? queens_algorithms() : sudoku_algorithms();
}

const Algorithm& algorithm_named(Problem problem, std::string_view name) {
  std::vector<std::string> names;
  for (const Algorithm& algorithm : algorithms_for(problem)) {
    if (algorithm.name == name) return algorithm;
    names.emplace_back(algorithm.name);
  }
  if (problem == Problem::sudoku && name == "fast") {
    refuse("fast gives only the verdict, and has no steps to watch; choose ", listed(names, "or"));
  }
  refuse("there is no ", name_of(problem), " algorithm named ", quote(name), "; choose ",
         listed(names, "or"));
}

std::size_t current_line(const Algorithm& algorithm, const Machine& machine) {
  // A solver that does not test for dead ends has no line for them: it only placed something.
  for (const Cue cue : {cue_of(machine), Cue::place}) {
    const auto line = std::ranges::find(algorithm.code, cue, &CodeLine::lit_by);
    if (line != algorithm.code.end()) return line - algorithm.code.begin();
  }
  return 0;
}

}  // namespace stepback
