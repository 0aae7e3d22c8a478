#include "runs/narration.hpp"

namespace stepback {

Sentence narrate(const RunSpec& spec, const Machine& machine) {
  const Algorithm& algorithm = *spec.algorithm;
  if (machine.started() && machine.steps_taken() == 0) {
    return machine.ended()
               ? explain_ending(spec, machine)
               : say(strong(oriented(spec, algorithm.title)), ' ',
                     oriented(spec, algorithm.summary), '.', algorithm.hooks.introduce(spec));
  }
  const Sentence step = algorithm.hooks.narrate(spec, machine);
  return machine.ended() ? say(step, ' ', explain_ending(spec, machine)) : step;
}

Sentence explain_ending(const RunSpec& spec, const Machine& machine) {
  return machine.ended() ? spec.algorithm->hooks.explain_ending(spec, machine) : Sentence{};
}

Sentence explain_search_ending(const RunSpec& spec, const SolverState& search,
                               std::string_view solved, std::string_view impossible) {
  const Counters& counters = search.counters;
  if (search.status == Status::no_solution) {
    return say(bad("No solution"), ": every choice has been ruled out, which proves that ",
               impossible, ".");
  }
  if (search.status == Status::gave_up) {
    return say(warn("Gave up"), " at the limit of ", plural(counters.steps, "step"),
               counters.solutions > 0
                   ? concat(", with ", plural(counters.solutions, "solution"), " so far.")
                   : ". There may still be a solution: raise the limit to go on.");
  }
  if (spec.is_on(Key::all)) {
    return say(good("The search is complete"), ": it found ",
               strong(plural(counters.solutions, "solution")), ".");
  }
  return say(good("Solved"), " after ", plural(counters.placements, "placement"), ": ", solved,
             ".");
}

std::string text_of(const RunSpec& spec, const CodeLine& line) {
  return oriented(spec, line.variant && spec.is_on(*line.variant) ? line.variant_text : line.text);
}

std::string oriented(const RunSpec& spec, std::string_view text) {
  if (!spec.by_columns()) return std::string(text);
  std::string swapped;
  while (!text.empty()) {
    const bool starts_word = swapped.empty() || !is_letter(swapped.back());
    const bool row = starts_word && text.starts_with("row");
    const bool column = starts_word && text.starts_with("column");
    swapped += row ? "column" : column ? "row" : text.substr(0, 1);
    text.remove_prefix(row ? 3 : column ? 6 : 1);
  }
  return swapped;
}

}  // namespace stepback
