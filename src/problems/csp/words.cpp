#include "problems/csp/words.hpp"

#include "core/letters.hpp"
#include "csp/reading/wording.hpp"
#include "problems/csp/hindsight.hpp"

namespace stepback::csp {
namespace {

constexpr std::size_t longest_name_said = 24;
constexpr std::size_t longest_list = 48;
constexpr std::size_t most_in_list = 5;

bool fits_in(std::string_view text, std::size_t letters) {
  return text.size() <= letters || first_letters(text, letters) == text;
}

std::string or_by_line(std::string wording, int line) {
  if (fits_in(wording, longest_wording)) return wording;
  return concat("the constraint on line ", grouped(line));
}

// `named` is the first few of `count`.
std::string some_of(std::vector<std::string> named, std::size_t count) {
  for (;; named.pop_back()) {
    std::vector<std::string> items = named;
    if (count > named.size()) items.push_back(grouped(count - named.size()) + " more");
    std::string text = listed(items, "and");
    if (named.size() <= 1 || fits_in(text, longest_list)) return text;
  }
}

// How many from `first` on are whole numbers that rise by one.
int run_from(const Variable& variable, Mask values, int first) {
  const auto number = [&](int index) { return variable.value(index).number; };
  int next = first + 1;
  while (next < variable.size() && has(values, next) && number(next) && number(next - 1) &&
         *number(next - 1) < *number(next) && *number(next - 1) == *number(next) - 1)
    ++next;
  return next - first;
}

}  // namespace

// Long names often differ only at the end, so it is the middle that goes.
std::string cut_short(std::string_view text, std::size_t most_letters) {
  if (fits_in(text, most_letters)) return std::string(text);
  const std::size_t ending = most_letters / 3;
  std::string_view tail = text;
  for (std::string_view ahead = text.substr(first_letters(text, ending).size()); !ahead.empty();) {
    take_letter(ahead);
    take_letter(tail);
  }
  return concat(first_letters(text, most_letters - ending - 1), "…", tail);
}

std::string variable_words(const Model& model, int variable) {
  return cut_short(model.variables[variable].name, longest_name_said);
}

std::string value_words(const Model& model, Assignment made) {
  return cut_short(model.variables[made.variable].value(made.value).text, longest_name_said);
}

std::string assignment_words(const Model& model, Assignment made) {
  return concat(variable_words(model, made.variable), " = ", value_words(model, made));
}

std::string arc_words(const Model& model, Arc arc) {
  std::string others;
  for (const int other : others_in(model, arc)) {
    if (others.size() > longest_name_said) {
      others += "+…";
      break;
    }
    others += concat(others.empty() ? "" : "+", variable_words(model, other));
  }
  return concat(variable_words(model, arc.variable), '>', others);
}

std::string constraint_words(const Model& model, int constraint) {
  std::string wording = model.wording(constraint);
  const Rules::Merged& merged = model.rules->merged[constraint];
  const int line = model.line_of(constraint);
  if (model.rules->parts[merged.last_part].line == line || fits_in(wording, longest_wording))
    return or_by_line(std::move(wording), line);
  // Its first line may have had no part in what is told.
  return "what is required of " + variables_words(model, model.constraints[constraint].scope);
}

std::string broken_words(const Model& model, const Board& board, int constraint) {
  const Rules& rules = *model.rules;
  Part part = rules.parts[rules.merged[constraint].first_part];
  while (part.next != none && rules.holds(part, board.data())) part = rules.parts[part.next];
  part.next = none;
  return or_by_line(wording_of(model, part), part.line);
}

std::string breach_words(const Model& model, Board board, Assignment trial, int constraint) {
  board[trial.variable] = trial.value;
  return concat("with ",
                assignments_words(model, others_in(model, {trial.variable, constraint}), board),
                ", it breaks ", broken_words(model, board, constraint));
}

std::string breach_words(const Model& model, const Board& board, Assignment trial) {
  const std::vector<int> broken = broken_by(model, board, trial);
  return broken.empty() ? "" : breach_words(model, board, trial, broken[0]);
}

std::string variables_words(const Model& model, std::span<const int> variables) {
  std::vector<std::string> names;
  for (const int variable : variables.first(std::min(variables.size(), most_in_list)))
    names.push_back(variable_words(model, variable));
  return some_of(std::move(names), variables.size());
}

std::string assignments_words(const Model& model, std::span<const int> variables,
                              const Board& board) {
  std::vector<std::string> names;
  for (const int variable : variables.first(std::min(variables.size(), most_in_list)))
    names.push_back(assignment_words(model, {variable, board[variable]}));
  return some_of(std::move(names), variables.size());
}

std::string arcs_words(const Model& model, std::span<const Arc> arcs) {
  std::vector<std::string> names;
  for (const Arc arc : arcs.first(std::min(arcs.size(), most_in_list)))
    names.push_back(arc_words(model, arc));
  return some_of(std::move(names), arcs.size());
}

std::string values_words(const Model& model, int variable, Mask values) {
  std::vector<std::string> parts;
  for (Mask rest = values; rest != 0;) {
    const int first = lowest(rest);
    const int run = run_from(model.variables[variable], rest, first);
    const int last = run > 3 ? first + run - 1 : first;
    parts.push_back(value_words(model, {variable, first}));
    if (last != first) parts.back() += " to " + value_words(model, {variable, last});
    rest &= ~first_bits(last + 1);
  }
  const std::string words = listed(parts, "and");
  return parts.size() > 1 && !fits_in(words, longest_list) ? plural(size_of(values), "value")
                                                           : words;
}

std::string all_values(const Model& model, int variable, Mask values) {
  std::string text;
  for (const int value : members(values))
    text += concat(text.empty() ? "" : ", ", value_words(model, {variable, value}));
  return values == 0 ? "nothing" : text;
}

}  // namespace stepback::csp
