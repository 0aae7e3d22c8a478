#include "problems/queens/words.hpp"

namespace stepback::queens {

std::string line_name(const RunSpec& spec, int variable) {
  return concat(oriented(spec, "row "), variable);
}

std::string string_of(std::span<const int> columns, int n) {
  std::string text;
  for (const int column : columns)
    text += concat(text.empty() || n <= longest_digit_string ? "" : " ", column + 1);
  return text;
}

std::string share_text(int part, int whole) {
  const double percent = 100.0 * part / whole;
  return rounded_number(percent, percent >= 10 && percent < 99.5 ? 2 : 3) + '%';
}

std::string founder_name(int index) {
  std::string name;
  for (int rest = index; rest >= 0; rest = rest / 26 - 1)
    name.insert(0, 1, static_cast<char>('A' + rest % 26));
  return name;
}

Sentence judge_position(const Position& position) {
  constexpr std::size_t most_named = 12;
  const Analysis analysis(position);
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

Sentence explain_square(const Position& position, Square square) {
  constexpr std::size_t most_named = 3;
  const std::vector<Square> attackers = position.attackers_of(square);
  const Sentence subject = position.has_queen(square)
                               ? say("The queen at ", strong(name_of(square)))
                               : strong(capitalised(name_of(square)));
  if (attackers.empty()) return say(subject, " is ", good("not attacked"), '.');
  std::vector<std::string> names;
  for (const Square attacker : attackers) {
    if (names.size() == most_named) {
      names.push_back(concat(attackers.size() - most_named, " more"));
      break;
    }
    names.push_back(concat(name_of(attacker), " (same ", shared_line(attacker, square), ')'));
  }
  return say(subject, " is ", bad("attacked"), " from ", listed(names, "and"), '.');
}

std::string sketch_position(const Position& position, const std::function<bool(Square)>& marked) {
  if (position.n > widest_sketch) return "";
  const std::size_t width = position.n > 10 ? 3 : 2;
  const auto cell = [&](const std::string& text) {
    return std::string(width - text.size(), ' ') + text;
  };
  std::string text = cell("");
  for (int column = 0; column < position.n; ++column) text += cell(std::to_string(column));
  for (int row = 0; row < position.n; ++row) {
    text += '\n' + cell(std::to_string(row));
    for (int column = 0; column < position.n; ++column) {
      text += cell(position.has_queen({row, column}) ? "Q"
                   : marked && marked({row, column}) ? "x"
                                                     : ".");
    }
  }
  return text + '\n';
}

}  // namespace stepback::queens
