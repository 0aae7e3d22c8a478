#include "problems/csp/questions/questions.hpp"

#include <algorithm>

#include "core/letters.hpp"
#include "core/sorting.hpp"
#include "problems/csp/hindsight.hpp"
#include "problems/csp/words.hpp"

namespace stepback::csp {
namespace {

bool only_forbids_equals(const Model& model, int constraint) {
  const Mask* suiting = model.suiting(constraint, 0);
  if (suiting == nullptr) return false;
  const Variable& one = model.variables[model.constraints[constraint].scope[0]];
  const Variable& other = model.variables[model.constraints[constraint].scope[1]];
  if (one.values != other.values) return false;
  for (const int value : members(one.allowed)) {
    if ((suiting[value] & other.allowed) != (other.allowed & ~bit(value))) return false;
  }
  return true;
}

bool must_differ_from_neighbours(const Model& model, int variable) {
  const std::vector<int>& constraints = model.variables[variable].constraints;
  return constraints.size() <= most_neighbours &&
         std::ranges::all_of(
             constraints, [&](int constraint) { return only_forbids_equals(model, constraint); });
}

std::vector<int> members_of(Mask mask) {
  std::vector<int> all;
  for (const int member : members(mask)) all.push_back(member);
  return all;
}

}  // namespace

Mask Scene::lost(int variable) const {
  Mask values = 0;
  for (const Loss& loss : losses_at(domains, after.counters.steps))
    values |= loss.variable == variable ? loss.values : 0;
  return values;
}

Mask Scene::had(int variable) const {
  return board[variable] != none ? bit(board[variable]) : domains[variable] | lost(variable);
}

std::vector<int> shortlist(std::vector<int> right, std::vector<int> wrong, std::size_t most,
                           Random& random) {
  std::vector<int> chosen = shuffled(std::move(right), random);
  // A fixed share of right ones could be counted on.
  const std::size_t share = 1 + random.below(static_cast<int>(most) - 1);
  chosen.resize(std::min(chosen.size(), std::max(share, most - std::min(most, wrong.size()))));
  for (const int item : shuffled(std::move(wrong), random)) {
    if (chosen.size() < most) chosen.push_back(item);
  }
  heap_sort(chosen);
  return chosen;
}

std::vector<int> shortlist(Mask right, Mask wrong, Random& random) {
  // One more is better than all but one.
  const std::size_t most = most_options + (size_of(right | wrong) == most_options + 1 ? 1 : 0);
  return shortlist(members_of(right), members_of(wrong), most, random);
}

void offer(Prediction& question, std::string label, bool right, Sentence reason) {
  if (right) question.right.push_back(static_cast<int>(question.options.size()));
  question.options.push_back(std::move(label));
  question.reasons.push_back(std::move(reason));
}

void offer_none(Prediction& question) {
  question.all_needed = true;
  question.none_option = static_cast<int>(question.options.size());
  // A model may have a value of that name.
  const bool taken = std::ranges::count(question.options, "None") > 0;
  offer(question, taken ? "None of these" : "None", question.right.empty(), say("There are none."));
}

bool state_constraints(const Model& model, std::span<const int> variables,
                       std::span<const int> constraints, Prediction& question) {
  constexpr std::size_t most_letters = 130;
  if (constraints.size() > 2 && std::ranges::all_of(variables, [&](int variable) {
        return must_differ_from_neighbours(model, variable);
      })) {
    question.rule.add(" Neighbours must differ.");
    return true;
  }
  std::string text;
  for (const int constraint : constraints) {
    text += concat(text.empty() ? "" : "; ", model.wording(constraint));
    // A long table is worded only in part.
    if (first_letters(text, most_letters) != text || text.find("…") != text.npos) return false;
  }
  question.rule.add(
      text.empty()
          ? " No constraint bears on this choice."
          : concat(constraints.size() > 1 ? " Constraints: " : " Constraint: ", text, '.'));
  return true;
}

void read_out(const Model& model, const Board& board, int variable, Mask values,
              Prediction& question) {
  const auto shown = [&](int which) {
    return board[which] == none ? variable_words(model, which)
                                : assignment_words(model, {which, board[which]});
  };
  std::string row = shown(variable);
  if (board[variable] == none) row += " has " + all_values(model, variable, values);
  const std::vector<int> neighbours = neighbours_of(model, variable);
  if (neighbours.empty() || neighbours.size() > most_neighbours) {
    row += ". It has " + plural(neighbours.size(), "neighbour");
  } else {
    for (const int other : neighbours)
      row += concat(other == neighbours[0] ? ". Neighbours: " : ", ", shown(other));
  }
  row += '.';
  if (std::ranges::count(question.rows, row) == 0) question.rows.push_back(std::move(row));
}

void read_out(const Scene& scene, std::span<const int> constraints, Prediction& question) {
  std::vector<int> variables;
  for (const int constraint : constraints) {
    for (const int variable : scene.model.constraints[constraint].scope)
      variables.push_back(variable);
  }
  // The order of the rows must not point to an answer.
  heap_sort(variables);
  for (const int variable : variables)
    read_out(scene.model, scene.board, variable, scene.had(variable), question);
}

void ask_about_values(const Scene& scene, const Sifting& sifting, Prediction& question) {
  const Model& model = scene.model;
  const auto& [variable, had, kept, lead, why] = sifting;
  const bool remaining = question.topic == Topic::candidates;
  const Mask all = model.variables[variable].allowed;
  // Values that went earlier test the reading of the graph, where there is room for them.
  const bool widens = remaining && scene.board[variable] == none;
  const Mask open = (widens && size_of(all) <= static_cast<int>(most_options)) ? all : had;
  const Mask right = remaining ? kept : had & ~kept;
  Random random = scene.random();
  const std::vector<int> values = shortlist(right, open & ~right, random);
  for (const int value : values) {
    const Assignment made{variable, value};
    offer(question, value_words(model, made), has(right, value),
          has(had, value) ? why(scene, made, has(kept, value))
                          : say(assignment_words(model, made), " was ruled out earlier."));
  }
  offer_none(question);
  const std::string_view which =
      std::ssize(values) < size_of(open) ? "Which of these values does " : "Which values does ";
  question.prompt =
      say(lead, ' ',
          strong(which, variable_words(model, variable), remaining ? " have left?" : " lose?"));
}

}  // namespace stepback::csp
