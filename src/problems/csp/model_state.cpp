#include "problems/csp/model_state.hpp"

#include <nlohmann/json.hpp>

#include "core/csv.hpp"
#include "problems/csp/hand_fields.hpp"
#include "problems/csp/words.hpp"

namespace stepback::csp {
namespace {

// A variable that has a value has only that one.
std::vector<Mask> values_left(const RunSpec& spec, const Machine* machine) {
  const Model& model = model_of(spec);
  std::vector<Mask> left =
      machine != nullptr ? inspect(spec, *machine).domains : std::vector<Mask>();
  if (left.empty()) {
    for (const Variable& variable : model.variables) left.push_back(variable.allowed);
  }
  const Board board = machine != nullptr ? machine->state().board : spec.start_board();
  for (int variable = 0; variable < model.size(); ++variable) {
    if (board[variable] != none) left[variable] = bit(board[variable]);
  }
  return left;
}

}  // namespace

Json model_state(const RunSpec& spec, const Machine* machine) {
  const Brought& brought = brought_to(spec);
  const Model& model = model_of(spec);
  Json state = Json::object();
  state["name"] = brought.written.name;
  state["text"] = brought.written.text;
  state["colours"] = model.colours;
  for (const auto& [name, field] : hand_fields) state[name] = brought.written.*field;
  state["variables"] = model.size();
  state["constraints"] = model.constraints.size();
  Json& fault = state["fault"];
  if (brought.fault) {
    fault["line"] = brought.fault->line;
    fault["column"] = brought.fault->column;
    fault["cause"] = brought.fault->cause;
  }

  const std::vector<Mask> left = values_left(spec, machine);
  Json& domains = state["domains"] = Json::object();
  for (int index = 0; index < model.size(); ++index) {
    const Variable& variable = model.variables[index];
    Json values = Json::array();
    for (const int value : members(left[index])) values.push_back(json_of(variable.value(value)));
    add_member(domains, variable, std::move(values));
  }
  if (machine == nullptr) return state;
  state["assigned"] = spec.instance->solution_json(spec, machine->state().board);
  Json& waiting = state["waiting"] = Json::array();
  for (const Arc arc : inspect(spec, *machine).queue) waiting.push_back(arc_name(model, arc));
  return state;
}

std::string values_text(const RunSpec& spec, const Machine& machine) {
  const std::vector<Mask> left = values_left(spec, &machine);
  std::string text;
  for (int index = 0; index < std::ssize(left); ++index) {
    const Variable& variable = model_of(spec).variables[index];
    text += concat(variable.name, machine.state().board[index] == none ? ":" : " =");
    for (const int value : members(left[index])) text += ' ' + variable.value(value).text;
    text += '\n';
  }
  return text;
}

Preparation::Extend solutions_csv(const RunSpec& spec, const Findings& findings) {
  std::string caveat = findings.complete() ? "" : concat(",\"", describe_findings(findings), '"');
  return [model = brought_to(spec).start->model, caveat = std::move(caveat),
          solutions = std::vector<Board>(findings.kept.begin(), findings.kept.end()),
          done = std::size_t{0}](std::string& csv, const OutOfTime& out_of_time) mutable {
    if (csv.empty()) {
      csv = "solution";
      for (const Variable& variable : model->variables)
        csv += ',' + spreadsheet_cell(variable.name);
      csv += caveat.empty() ? "\n" : ",partial\n";
    }
    while (done < solutions.size()) {
      const Board& solution = solutions[done++];
      csv += concat(done);
      for (int index = 0; index < model->size(); ++index)
        csv += ',' + spreadsheet_cell(model->variables[index].value(solution[index]).text);
      csv += caveat + '\n';
      if (out_of_time()) break;
    }
    return done == solutions.size();
  };
}

}  // namespace stepback::csp
