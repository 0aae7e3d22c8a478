#include "runs/narration.hpp"

namespace stepback {
namespace {

Sentence explain_solved(const RunSpec& spec, const Counters& counters) {
  if (spec.is_on(Key::all)) {
    return say(good("The search is complete"), ": it found ",
               strong(plural(counters.solutions, "solution")), ".");
  }
  const std::string_view proof = spec.problem() == Problem::queens
                                     ? "no two queens attack each other"
                                     : "every row, column and box holds each value once";
  return say(good("Solved"), " after ", plural(counters.placements, "placement"), ": ", proof, ".");
}

Sentence explain_no_solution(const RunSpec& spec) {
  const std::string reason = spec.problem() == Problem::sudoku ? "these givens cannot be completed"
                             : !spec.position.empty()
                                 ? "the queens placed by hand cannot be completed"
                                 : concat(spec.n(), " queens cannot share this board");
  return say(bad("No solution"), ": every choice has been ruled out, which proves that ", reason,
             ".");
}

Sentence introduce(const RunSpec& spec) {
  return say(strong(oriented(spec, spec.algorithm->title)), ' ',
             oriented(spec, spec.algorithm->summary), '.');
}

}  // namespace

Sentence narrate(const RunSpec& spec, const Machine& machine) {
  if (!machine.started()) {
    return say(strong("Placing ", plural(spec.n(), "queen")),
               oriented(spec, ": each row in turn gets a column with the fewest conflicts."));
  }

  const Sentence ending = explain_ending(spec, machine);
  if (machine.steps_taken() == 0) return machine.ended() ? ending : introduce(spec);
  const Sentence step = spec.problem() == Problem::sudoku ? narrate_sudoku(spec, machine)
                        : spec.algorithm->family == Family::local
                            ? narrate_local_search(spec, machine)
                            : narrate_queens_search(spec, machine);
  return machine.ended() ? say(step, ' ', ending) : step;
}

Sentence explain_ending(const RunSpec& spec, const Machine& machine) {
  if (!machine.ended()) return {};
  if (spec.algorithm->family == Family::local) return explain_local_ending(spec, machine);
  const Counters& counters = machine.counts();
  if (machine.state().status == Status::solved) return explain_solved(spec, counters);
  if (machine.state().status == Status::no_solution) return explain_no_solution(spec);
  return say(warn("Gave up"), " at the limit of ", plural(counters.steps, "step"),
             counters.solutions > 0
                 ? concat(", with ", plural(counters.solutions, "solution"), " so far.")
                 : ". There may still be a solution: raise the limit to go on.");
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

Sentence judge_position(const queens::Position& position) {
  constexpr std::size_t most_named = 12;
  const queens::Analysis analysis(position);
  if (analysis.valid() && analysis.complete()) {
    return say(good("A solution"),
               ": there is a queen in every row, and no two attack each other.");
  }
  if (analysis.valid()) {
    return say(good("Valid so far"), ": ", position.queens.size(), " of ",
               plural(position.n, "queen"), " placed, and none is attacked.");
  }
  std::vector<std::string> rows;
  for (const int row : analysis.conflicted_rows()) rows.push_back(std::to_string(row));
  const std::string where = rows.size() > most_named
                                ? plural(rows.size(), "row")
                                : (rows.size() > 1 ? "rows " : "row ") + listed(rows, "and");
  return say(bad("Not valid"), ": ", plural(analysis.cost(), "attacking pair"), ", in ",
             strong(where), ". ", capitalised(analysis.describe_attack()), '.');
}

Sentence explain_square(const queens::Position& position, queens::Square square) {
  constexpr std::size_t most_named = 3;
  const std::vector<queens::Square> attackers = position.attackers_of(square);
  const Sentence subject = position.has_queen(square)
                               ? say("The queen at ", strong(name_of(square)))
                               : strong(capitalised(name_of(square)));
  if (attackers.empty()) return say(subject, " is ", good("not attacked"), '.');
  std::vector<std::string> names;
  for (const queens::Square attacker : attackers) {
    if (names.size() == most_named) {
      names.push_back(concat(attackers.size() - most_named, " more"));
      break;
    }
    names.push_back(concat(name_of(attacker), " (same ", shared_line(attacker, square), ')'));
  }
  return say(subject, " is ", bad("attacked"), " from ", listed(names, "and"), '.');
}

}  // namespace stepback
