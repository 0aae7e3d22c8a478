#include "runs/parameters.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/input_error.hpp"

namespace stepback {

std::span<const Parameter> parameters() {
  using enum Parameter::Kind;
  constexpr double above_zero = std::numeric_limits<double>::min();
  // In the order of Key.
  // clang-format off
  static const std::vector<Parameter> table{
      {Key::n, "n", "Board size", "The number of queens", whole, 8, 1, 10'000'000},
      {Key::all, "all", "Find", "Go on through all solutions", flag, 0, 0, 1,
       {{"0", "First"}, {"1", "All"}}},
      {Key::by, "by", "Fill by", "Fill the board row by row, or column by column", choice, 0, 0, 1,
       {{"rows", "Rows"}, {"columns", "Columns"}}},
      {Key::values, "values", "Order", "The order in which squares or values are tried", choice, 0, 0, 1,
       {{"rising", "Rising"}, {"least-constraining", "Least constraining"}}},
      {Key::start, "start", "Start", "How the first position is made", choice, 0, 0, 1,
       {{"random", "Random"}, {"greedy", "Greedy"}}},
      {Key::temperature, "temperature", "Initial temperature", "The temperature at step 0", real,
       10, 1e-9, 1e9},
      {Key::threshold, "threshold", "Stopping threshold", "Give up at or below this temperature",
       real, 0.001, 1e-9, 1e9},
      {Key::decay, "decay", "Decay rate", "The temperature is multiplied by this at each step",
       real, 0.999, above_zero, 0.999999},
      {Key::sideways, "sideways", "Sideways moves", "How many level moves may be made in a row",
       whole, 0, 0, 1'000'000'000},
      {Key::max_steps, "max-steps", "Step limit", "Give up after this many steps", whole,
       largest_whole, 1, largest_whole},
      {Key::restarts, "restarts", "Restarts", "Start again this many times before giving up",
       whole, 0, 0, 1'000'000'000},
      {Key::seed, "seed", "Seed", "The seed of the random numbers", whole, 1, 0, largest_whole},
      {Key::variables, "variables", "Next variable", "The order in which variables are assigned",
       choice, 0, 0, 3,
       {{"in-order", "In order"}, {"mrv", "Fewest values (MRV)"},
        {"degree", "Most neighbours (degree)"}, {"mrv-degree", "MRV, then degree"}}},
      {Key::requeue, "requeue", "Queue again", "Which arcs are queued when a variable loses a value",
       choice, 0, 0, 1, {{"others", "Other arcs"}, {"all", "All arcs"}}},
      {Key::neighbours, "neighbours", "Neighbours",
       "Move one queen, or swap the columns of two", choice, 0, 0, 1,
       {{"move", "Move"}, {"swap", "Swap"}}},
      {Key::population, "population", "Population", "How many boards are kept at once", whole,
       100, 1, 1000},
      {Key::mutation, "mutation", "Mutation rate", "The chance that a child has one queen moved",
       real, 0.2, 0, 1},
      {Key::selection, "selection", "Keep", "Keep the best neighbours, or draw them by chance",
       choice, 0, 0, 1, {{"best", "Best"}, {"stochastic", "Stochastic"}}},
      {Key::generations, "generations", "Generations", "Give up after this many generations",
       whole, 1000, 1, 1'000'000'000},
      {Key::founders, "founders", "First boards",
       "Start from random boards, or from the textbook's four of eight queens", choice, 0, 0, 1,
       {{"random", "Random"}, {"textbook", "Textbook"}}},
      {Key::crossover, "crossover", "Crossover",
       "Join two parents at one cut, or only copy the first, to see what that loses", choice, 0, 0, 1,
       {{"one-point", "One point"}, {"none", "None"}}},
  };
  // clang-format on
  return table;
}

const Parameter& parameter(Key key) { return parameters()[static_cast<std::size_t>(key)]; }

const Parameter* find_parameter(std::string_view name) {
  const auto found = std::ranges::find(parameters(), name, &Parameter::name);
  return found == parameters().end() ? nullptr : &*found;
}

std::vector<Key> keys_between(std::vector<Key> first, std::initializer_list<Key> last) {
  for (const Parameter& setting : parameters()) {
    if (std::ranges::count(first, setting.key) + std::ranges::count(last, setting.key) == 0)
      first.push_back(setting.key);
  }
  first.insert(first.end(), last);
  return first;
}

std::optional<Key> key_at(double index) {
  if (index < 0 || index >= key_count) return {};
  return static_cast<Key>(static_cast<int>(index));
}

std::string as_typed(Key key, std::string_view text) {
  std::string number(trimmed(text));
  const auto groups = split(number, ',');
  const bool thousands =
      std::all_of(groups.begin() + 1, groups.end(), [](auto group) { return group.size() == 3; });
  if (thousands && parameter(key).kind == Parameter::Kind::whole) std::erase(number, ',');
  return number;
}

double parse_whole(std::string_view name, std::string_view text, double least, double most) {
  const auto number = parse_number(text);
  if (!number || *number < least || *number > most || *number != std::floor(*number)) {
    refuse(name, " must be a whole number from ", grouped(static_cast<std::uint64_t>(least)),
           " to ", grouped(static_cast<std::uint64_t>(most)), ", not ", quote(text));
  }
  return *number;
}

double Parameter::parse(std::string_view text) const {
  if (kind == Kind::whole) return parse_whole(name, text, least, most);
  if (kind == Kind::real) {
    const auto number = parse_number(text);
    if (number && *number >= least && *number <= most) return *number;
    refuse(
        name, " must be a number ",
        key == Key::decay ? "above 0 and at most " : concat("from ", exact_number(least), " to "),
        exact_number(most), ", not ", quote(text));
  }
  if (kind == Kind::flag && (text == "true" || text.empty())) return 1;
  if (kind == Kind::flag && text == "false") return 0;
  std::vector<std::string> names;
  for (const Choice& choice : choices) {
    if (choice.name == text) return static_cast<double>(names.size());
    names.emplace_back(choice.name);
  }
  refuse(name, " must be ", listed(names, "or"), ", not ", quote(text));
}

std::string Parameter::format(double value) const {
  return choices.empty() ? exact_number(value)
                         : std::string(choices[static_cast<std::size_t>(value)].name);
}

}  // namespace stepback
