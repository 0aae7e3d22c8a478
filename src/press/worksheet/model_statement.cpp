#include "press/worksheet/model_statement.hpp"

#include <algorithm>

#include "csp/reading/wording.hpp"
#include "problems/csp/instance.hpp"
#include "problems/csp/words.hpp"

namespace stepback::press {
namespace {

constexpr int most_stated_variables = 64;
constexpr std::size_t most_stated_parts = 600;
constexpr std::size_t most_stated_bytes = 3000;

// "WA, NT: red, green", for variables that were declared together.
std::vector<std::string> declarations_of(const csp::Model& model) {
  std::vector<std::string> entries;
  std::string names;
  for (int index = 0; index < model.size(); ++index) {
    const csp::Variable& variable = model.variables[index];
    names += concat(names.empty() ? "" : ", ", variable.name);
    if (index + 1 < model.size() && *model.variables[index + 1].values == *variable.values)
      continue;
    entries.push_back(concat(std::exchange(names, ""), ": ",
                             csp::all_values(model, index, first_bits(variable.size()))));
  }
  return entries;
}

// The variables of a line that says only that they all differ, if there are three or more.
std::vector<int> all_different_on(const csp::Rules& rules, std::span<const csp::Part> line) {
  std::vector<int> variables;
  for (const csp::Part& part : line) {
    if (!rules.is_plain(part)) return {};
    for (const int node : {part.root, part.differs_from}) {
      const int variable = rules.nodes[node].first;
      if (std::ranges::count(variables, variable) == 0) variables.push_back(variable);
    }
  }
  const std::size_t count = variables.size();
  return count > 2 && 2 * line.size() == count * (count - 1) ? variables : std::vector<int>();
}

std::vector<std::string> constraints_of(const csp::Model& model) {
  const csp::Rules& rules = *model.rules;
  std::vector<std::string> entries;
  for (std::span<const csp::Part> rest = rules.parts; !rest.empty();) {
    std::size_t length = 1;
    // A cryptarithm's one line also gives its columns.
    while (length < rest.size() && rest[length].line == rest[0].line &&
           rules.is_plain(rest[length]) == rules.is_plain(rest[0]))
      ++length;
    std::string names;
    for (const int variable : all_different_on(rules, rest.first(length)))
      names += concat(names.empty() ? "" : ", ", model.variables[variable].name);
    if (!names.empty()) entries.push_back(concat("all-different(", names, ')'));
    for (csp::Part part : rest.first(names.empty() ? length : 0)) {
      part.next = none;
      entries.push_back(csp::wording_of(model, part));
    }
    rest = rest.subspan(length);
  }
  for (const csp::Rules::Exclusion& exclusion : rules.exclusions)
    entries.push_back(csp::wording_of(model, exclusion.part));
  return entries;
}

// Empty if they would not leave room on the page for a question.
std::vector<Statement::List> lists_of(const csp::Model& model) {
  if (model.size() > most_stated_variables ||
      model.rules->parts.size() + model.rules->exclusions.size() > most_stated_parts)
    return {};
  std::vector<Statement::List> lists{{"Variables", declarations_of(model)},
                                     {"Constraints", constraints_of(model)}};
  std::size_t bytes = 0;
  for (const Statement::List& list : lists) {
    for (const std::string& entry : list.entries) bytes += entry.size();
  }
  if (bytes > most_stated_bytes) lists.clear();
  return lists;
}

std::string order_of_search(const RunSpec& spec) {
  using enum csp::VariableOrder;
  const auto order = static_cast<csp::VariableOrder>(spec.whole(Key::variables));
  const std::string_view fewest = spec.traits().tries_every_value ? "the fewest legal values (MRV)"
                                                                  : "the fewest values left (MRV)";
  const std::string_view most = "the most unassigned neighbours (degree)";
  return concat(order == in_order
                    ? "Variables are assigned in the order listed."
                    : concat("The next variable is the one with ", order == degree ? most : fewest,
                             "; ties go to ", order == mrv_degree ? concat(most, ", then to ") : "",
                             "the first listed."),
                spec.is_on(Key::values)
                    ? " The value tried first is the one that directly rules out the "
                      "fewest values of unassigned variables; ties go to the first listed."
                    : " Values are tried in the order listed.");
}

}  // namespace

Statement state_model(const RunSpec& spec) {
  const csp::Model& model = csp::model_of(spec);
  Statement statement{
      model.title.empty() ? "A constraint problem" : csp::cut_short(model.title, 80),
      "Give each variable one of its values, so that every constraint holds.", lists_of(model)};
  if (statement.lists.empty()) {
    statement.task +=
        concat(" With ", plural(model.size(), "variable"), " and ",
               plural(model.constraints.size(), "constraint"),
               ", the model is too long to print: each question gives what it needs.");
  } else if (statement.lists[1].entries.size() != model.constraints.size()) {
    statement.task +=
        " All-different is a constraint on each pair, and all that is said of the same variables "
        "counts as one constraint. A constraint on one variable is applied before the start.";
  }
  if (spec.traits().family == Family::systematic) statement.order = order_of_search(spec);
  statement.legend =
      "Variables that share a constraint are neighbours. A value with a stroke through it is ruled "
      "out.";
  return statement;
}

bool is_stated_in_full(const RunSpec& spec) {
  const std::vector<Statement::List> lists = lists_of(csp::model_of(spec));
  const auto is_cut = [](const std::string& entry) { return entry.find("…") != entry.npos; };
  return !lists.empty() && std::ranges::none_of(lists[1].entries, is_cut);
}

}  // namespace stepback::press
