#include "problems/csp/local_guide.hpp"

#include "core/csv.hpp"
#include "problems/csp/hindsight.hpp"

namespace stepback::csp {
namespace {

Mask value_held(const LocalSearch& search, int variable) {
  const int value = search.board[variable];
  return value == none ? search.model().variables[variable].allowed : bit(value);
}

// "no constraint", "A < B", "3 constraints, such as A < B"
Sentence breakage(const LocalSearch& search, Assignment trial) {
  const std::vector<int> broken = broken_by(search.model(), search.board, trial);
  if (broken.empty()) return good("no constraint");
  Board board = search.board;
  board[trial.variable] = trial.value;
  const std::string first = broken_words(search.model(), board, broken[0]);
  return broken.size() == 1 ? bad(first)
                            : say(bad(plural(broken.size(), "constraint")), ", such as ", first);
}

}  // namespace

std::string LocalGuide::path_cells(const RunSpec& spec, const Event& move) {
  if (move.variable == none) return "variable,from,to";
  const Variable& variable = model_of(spec).variables[move.variable];
  const auto cell = [&](int value) {
    return value == none ? "" : spreadsheet_cell(variable.value(value).text);
  };
  return concat(spreadsheet_cell(variable.name), ',', cell(move.other), ',', cell(move.value));
}

Insight LocalGuide::inspect(const RunSpec& /*spec*/, const LocalSearch& search) {
  Insight insight;
  for (int variable = 0; variable < search.size(); ++variable)
    insight.domains.push_back(value_held(search, variable));
  insight.struck.resize(insight.domains.size());
  insight.assigned = search.start().assigned;
  insight.broken = search.broken_constraints();
  insight.conflicts = [&search](Assignment at) { return search.conflicts(at.variable, at.value); };
  insight.explain = [&search](int variable) {
    Sentence state =
        explain_variable(search.start(), search.board, variable, value_held(search, variable));
    if (search.board[variable] == none) return state;
    return say(state, " It breaks ", breakage(search, {variable, search.board[variable]}), '.');
  };
  insight.explain_loss = [&search](Assignment value) {
    Sentence strike = explain_strike(search.model(), {}, {}, false, value);
    if (!strike.spans.empty()) return strike;
    return say(strong(assignment_words(search.model(), value)),
               search.board[value.variable] == value.value ? " breaks " : " would break ",
               breakage(search, value), '.');
  };
  return insight;
}

std::string LocalGuide::route(const LocalSearch& search) {
  const Model& model = search.model();
  const Event& move = search.last;
  return concat(variable_words(model, move.variable), " from ",
                value_words(model, {move.variable, move.other}), " to ",
                value_words(model, {move.variable, move.value}));
}

Sentence LocalGuide::narrate_fresh_start(const RunSpec& spec, const LocalSearch& search) {
  return narrate_restart(spec, search.counters, "the values are chosen");
}

Sentence LocalGuide::ending(const LocalSearch& search, const Setback& setback) {
  if (search.status == Status::no_solution)
    return explain_emptiness(search.start(), search.emptied());
  if (search.status == Status::solved)
    return say(narrate_local_success(search.counters), ": every constraint holds.");
  if (search.cannot_move()) {
    const std::string stuck =
        broken_words(search.model(), search.board, search.broken_constraints()[0]);
    return narrate_setback(
        search.counters,
        {say("no variable of ", stuck, " can change"),
         search.start().assigned.empty() ? "Each has only one value."
                                         : "Each has only one value, or was assigned by hand."});
  }
  return say(narrate_setback(search.counters, setback),
             " This does not prove that there is no solution.");
}

}  // namespace stepback::csp
