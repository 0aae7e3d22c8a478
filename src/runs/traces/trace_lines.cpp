#include "runs/traces/trace_lines.hpp"

#include "runs/narration.hpp"

namespace stepback {

std::string trace_line(const RunSpec& spec, std::string_view verb, int variable, int value) {
  const auto [row, column] = spec.square(variable, value);
  return concat(verb, ' ', row, ' ', column,
                spec.problem().trace.has_value ? concat(' ', value + 1) : "", '\n');
}

std::string_view verb_of(Action action) {
  switch (action) {
    case Action::reject: return "reject";
    case Action::place: return "place";
    case Action::jump:
    case Action::take_back: return "remove";
    case Action::move: return "move";
    case Action::decline: return "decline";
    case Action::revise:
    case Action::select:
    case Action::cross:
    case Action::mutate:
    case Action::restart:
    case Action::start: break;
  }
  return {};
}

std::string usual_trace(const RunSpec& spec, const SolverState& solver) {
  const Event& event = solver.last;
  if (event.partner != none) {
    return concat(event.action == Action::move ? "swap " : "decline ", event.variable, ' ',
                  event.partner, '\n');
  }
  if (const std::string_view verb = verb_of(event.action); !verb.empty())
    return trace_line(spec, verb, event.variable, event.value);
  if (event.action == Action::revise) {
    std::string line = concat("revise ", event.variable, " against ", event.other, " drops");
    for (const int value : members(event.removed)) line += concat(' ', value);
    return line + '\n';
  }
  std::string lines = event.action == Action::restart ? "restart\n" : "";
  for (int variable = 0; spec.algorithm->is_local() && variable < std::ssize(solver.board);
       ++variable)
    lines += trace_line(spec, "place", variable, solver.board[variable]);
  return lines;
}

std::string usual_path_cells(const RunSpec& spec, const Event& move) {
  if (move.variable == none) return oriented(spec, "row,from_column,to_column");
  return concat(move.variable, ',', move.other == none ? "" : std::to_string(move.other), ',',
                move.value);
}

}  // namespace stepback
