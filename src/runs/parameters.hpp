// Every parameter, declared once. Flags, links, JSON and sliders all come from this table.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace stepback {

enum class Key {
  n,
  all,
  by,
  values,
  start,
  temperature,
  threshold,
  decay,
  sideways,
  max_steps,
  restarts,
  seed,
  variables,
  requeue,
  neighbours,
  population,
  mutation,
  selection,
  generations,
  founders,
  crossover,
  count_
};
inline constexpr auto key_count = static_cast<std::size_t>(Key::count_);

// Whole numbers up to here pass through JSON and JavaScript unchanged.
inline constexpr double largest_whole = 9'007'199'254'740'991;

// A value is always a double: a choice is its index, and a flag is 0 or 1.
struct Parameter {
  enum class Kind { whole, real, choice, flag };
  struct Choice {
    std::string_view name;
    std::string_view label;
  };

  Key key;
  std::string_view name;
  std::string_view label;
  std::string_view help;
  Kind kind;
  double fallback = 0;
  double least = 0;
  double most = 0;
  std::vector<Choice> choices;

  // Throws InputError, with the range in the message.
  double parse(std::string_view text) const;
  std::string format(double value) const;
};

std::span<const Parameter> parameters();
const Parameter& parameter(Key key);
const Parameter* find_parameter(std::string_view name);
// Every key once, for a list of controls: `first`, then all the others, then `last`.
std::vector<Key> keys_between(std::vector<Key> first, std::initializer_list<Key> last);
// Empty if a command's number is no Key.
std::optional<Key> key_at(double index);
// A typed value without its spaces, or the commas that the controls show in 1,000.
std::string as_typed(Key key, std::string_view text);

// Reads a whole number in a range, for anything that is not in the table. Throws InputError.
double parse_whole(std::string_view name, std::string_view text, double least, double most);

}  // namespace stepback
