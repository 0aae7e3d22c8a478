// A student who is told nothing but what a quiz shows, and works out every right answer from that.
// It shares no code with the solvers.
#pragma once

#include <algorithm>
#include <cmath>
#include <map>

#include "core/square.hpp"

namespace stepback {

inline bool mentions(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

inline std::vector<int> numbers_in(std::string_view text) {
  std::vector<int> numbers;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (!is_digit(text[i])) continue;
    if (i == 0 || !is_digit(text[i - 1])) numbers.push_back(0);
    numbers.back() = 10 * numbers.back() + (text[i] - '0');
  }
  return numbers;
}

// What each square shows, from the words for each row. Empty if there are none.
inline std::vector<std::string> squares_in(const std::vector<std::string>& rows, int size) {
  if (rows.empty()) return {};
  std::vector<std::string> squares(size * size);
  for (int row = 0; row < size; ++row) {
    for (const auto part : split(rows.at(row), '.')) {
      const auto halves = split(part, ':');
      if (halves.size() != 2) continue;
      for (const int column : numbers_in(halves[0]))
        squares[row * size + column] = trimmed(halves[1]);
    }
  }
  return squares;
}

struct Student {
  using Picks = std::vector<int>;

  int size;
  std::string prompt;
  std::string rule;
  std::vector<std::string> options;
  // What each square shows, row by row.
  std::vector<std::string> squares;

  // Empty if the question is of no kind that it knows.
  std::optional<Picks> answer() const {
    std::optional<Picks> picks;
    if (mentions(prompt, "taken back") && mentions(rule, "order of placing")) picks = latest();
    if (mentions(prompt, "next queen")) picks = next_queen();
    if (mentions(prompt, "A queen goes on")) picks = crossed_by_queen();
    if (mentions(prompt, "is revised against")) picks = unsupported();
    if (mentions(rule, "Each number is the cost")) picks = cheapest();
    if (mentions(rule, "fewest") && mentions(rule, "attack")) picks = safest();
    if (mentions(rule, "draw is below exp(−rise / T)")) picks = verdict();
    if (mentions(rule, "A neighbour is taken if")) picks = taken();
    if (mentions(prompt, "By how much does the cost fall")) picks = option(concat(-rise()));
    if (mentions(prompt, "highest cost that is kept")) picks = last_kept();
    if (mentions(prompt, "likeliest to have")) picks = likeliest();
    if (mentions(prompt, "chance that a draw picks")) picks = chance_of_parent();
    if (mentions(prompt, "What is the child")) picks = child();
    if (mentions(prompt, "What is its fitness")) picks = fitness();
    if (mentions(prompt, "Which candidates")) picks = candidates();
    if (mentions(rule, "fewest candidates") && mentions(rule, "first")) picks = next_cell();
    if (picks) std::ranges::sort(*picks);
    return picks;
  }

 private:
  using Scores = std::map<int, int>;

  static Picks lowest_of(const Scores& scores) {
    Picks best;
    for (const auto [pick, score] : scores) {
      if (!best.empty() && score < scores.at(best[0])) best.clear();
      if (best.empty() || score == scores.at(best[0])) best.push_back(pick);
    }
    return best;
  }

  static bool in_line(Square a, Square b) {
    const int across = std::abs(a.column - b.column);
    return a.row != b.row && (across == 0 || across == std::abs(a.row - b.row));
  }

  // A board that is filled by columns is turned, so that the rest can speak of rows.
  Square turned(Square square) const {
    const bool by_columns = mentions(prompt + rule, "open column") ||
                            mentions(prompt, "against column") || mentions(prompt, "in column") ||
                            mentions(prompt, "queen from row");
    return by_columns ? square.transposed() : square;
  }

  std::vector<Square> showing(std::string_view word) const {
    std::vector<Square> found;
    for (int pick = 0; pick < std::ssize(squares); ++pick) {
      if (squares[pick].starts_with(word)) found.push_back({pick / size, pick % size});
    }
    if (turned({0, 1}).row == 1) {
      for (Square& square : found) square = square.transposed();
      std::ranges::sort(found);
    }
    return found;
  }

  int pick_at(Square square) const {
    const auto [row, column] = turned(square);
    return row * size + column;
  }

  static int attackers(Square square, const std::vector<Square>& others) {
    return static_cast<int>(
        std::ranges::count_if(others, [&](Square other) { return in_line(square, other); }));
  }

  Picks latest() const {
    Scores scores;
    for (int pick = 0; pick < std::ssize(squares); ++pick) {
      if (mentions(squares[pick], "number")) scores[pick] = -numbers_in(squares[pick]).back();
    }
    return lowest_of(scores);
  }

  Picks next_queen() const {
    const std::vector<Square> free = showing("free");
    Scores choices;
    for (const char* word : {"free", "tried", "crossed out"}) {
      for (const Square square : showing(word))
        choices[square.row] += word[0] != 'c' && mentions(rule, "fewest free squares") ? 1 : 0;
    }
    const int row = lowest_of(choices).at(0);
    Scores crossed;
    for (const Square square : free) {
      if (square.row == row)
        crossed[square.column] =
            mentions(rule, "cross out the fewest") ? attackers(square, free) : 0;
    }
    return {pick_at({row, lowest_of(crossed).at(0)})};
  }

  Picks crossed_by_queen() const {
    const Square queen = turned({numbers_in(prompt).at(0), numbers_in(prompt).at(1)});
    Picks picks;
    for (const Square square : showing("free")) {
      if (in_line(square, queen)) picks.push_back(pick_at(square));
    }
    return picks;
  }

  Picks unsupported() const {
    const std::vector<int> rows = numbers_in(prompt);
    std::vector<Square> supports;
    for (const char* word : {"free", "queen"}) {
      for (const Square square : showing(word)) {
        if (square.row == rows.at(1)) supports.push_back(square);
      }
    }
    Picks picks;
    for (const Square square : showing("free")) {
      if (square.row == rows[0] && attackers(square, supports) == std::ssize(supports))
        picks.push_back(pick_at(square));
    }
    return picks;
  }

  Picks cheapest() const {
    Scores costs;
    for (int pick = 0; pick < std::ssize(squares); ++pick) {
      if (squares[pick].starts_with("cost")) costs[pick] = numbers_in(squares[pick]).at(0);
    }
    return lowest_of(costs);
  }

  std::vector<Square> known_queens() const {
    std::vector<Square> queens = showing("queen");
    const std::vector<int> named = numbers_in(rule);
    for (std::size_t i = 0; i + 1 < named.size(); i += 2)
      queens.push_back(turned({named[i], named[i + 1]}));
    return queens;
  }

  Picks option(const std::string& label) const {
    return {static_cast<int>(std::ranges::find(options, label) - options.begin())};
  }

  static int pairs_attacking(const std::vector<Square>& queens) {
    int twice = 0;
    for (const Square queen : queens) twice += attackers(queen, queens);
    return twice / 2;
  }

  // The prompt gives a row, two columns, and for a swap another row.
  int rise() const {
    const std::vector<int> given = numbers_in(prompt);
    const auto cost_with = [&](int own, int other) {
      std::vector<Square> queens = known_queens();
      std::erase_if(queens, [&](Square queen) {
        return queen.row == given[0] || (given.size() > 3 && queen.row == given[3]);
      });
      queens.push_back({given[0], own});
      if (given.size() > 3) queens.push_back({given[3], other});
      return pairs_attacking(queens);
    };
    return cost_with(given.at(2), given[1]) - cost_with(given[1], given[2]);
  }

  Picks taken() const {
    return option(rise() < (mentions(rule, "or as many") ? 1 : 0) ? "Taken" : "Refused");
  }

  // The prompt gives pairs of a count and a cost.
  std::vector<int> tally() const {
    std::string words = prompt;
    std::erase(words, ',');
    return numbers_in(words);
  }

  Picks last_kept() const {
    const std::vector<int> given = tally();
    std::size_t at = 0;
    for (int room = numbers_in(rule).at(0); room > given.at(at); at += 2) room -= given[at];
    return option(concat("Cost ", given[at + 1]));
  }

  Picks likeliest() const {
    const std::vector<int> given = tally();
    Scores scores;
    for (std::size_t at = 0; at < given.size(); at += 2) {
      scores[static_cast<int>(at / 2)] = -static_cast<int>(
          std::lround(given[at] * std::pow(numbers_in(rule).at(0), given.back() - given[at + 1])));
    }
    return lowest_of(scores);
  }

  Picks chance_of_parent() const {
    const std::vector<int> given = numbers_in(prompt);
    Picks equal;
    for (int i = 0; i < std::ssize(options); ++i) {
      const std::vector<int> fraction = numbers_in(options[i]);
      if (1.0 * fraction.at(0) * given[1] == 1.0 * given.at(2) * fraction.at(1)) equal.push_back(i);
    }
    return equal;
  }

  Picks child() const {
    const std::vector<int> given = numbers_in(prompt);
    return option(concat(given[0]).substr(0, given.at(2)) + concat(given[1]).substr(given[2]));
  }

  Picks fitness() const {
    std::vector<Square> queens;
    for (const char digit : concat(numbers_in(prompt).at(0)))
      queens.push_back({static_cast<int>(queens.size()), digit - '1'});
    return option(concat(numbers_in(rule).at(0) - pairs_attacking(queens)));
  }

  Picks safest() const {
    const int row = numbers_in(prompt).at(0);
    const std::vector<Square> queens = known_queens();
    Scores scores;
    for (int i = 0; i < std::ssize(options); ++i)
      scores[i] = attackers({row, numbers_in(options[i]).at(0)}, queens);
    for (int column = 0; options.empty() && column < size; ++column)
      scores[pick_at({row, column})] = attackers({row, column}, queens);
    return lowest_of(scores);
  }

  Picks verdict() const {
    const auto after = [&](std::string_view words) {
      return std::stod(prompt.substr(prompt.find(words) + words.size()));
    };
    const bool accepted = mentions(prompt, "lowers") ||
                          after("draw is ") < std::exp(-after("cost by ") / after("T is "));
    return option(accepted ? "Accepted" : "Refused");
  }

  Picks candidates() const {
    const int box = static_cast<int>(std::lround(std::sqrt(size)));
    const std::vector<int> at = numbers_in(prompt);
    std::vector<std::string> gone;
    for (int pick = 0; pick < std::ssize(squares); ++pick) {
      const int row = pick / size;
      const int column = pick % size;
      const bool peer = row == at.at(0) || column == at.at(1) ||
                        (row / box == at[0] / box && column / box == at[1] / box);
      if (peer && (squares[pick].starts_with("given") || squares[pick].starts_with("holds")))
        gone.emplace_back(split(squares[pick], ' ')[1]);
    }
    Picks picks;
    for (int i = 0; i < size; ++i) {
      if (std::ranges::count(gone, options.at(i)) == 0 &&
          !mentions(rule, concat("struck ", options[i], ' ')))
        picks.push_back(i);
    }
    return picks;
  }

  Picks next_cell() const {
    Scores counts;
    for (int pick = 0; pick < std::ssize(squares); ++pick) {
      if (squares[pick].starts_with("can be"))
        counts[pick] = static_cast<int>(split(squares[pick], ' ').size());
    }
    return {lowest_of(counts).at(0)};
  }
};

}  // namespace stepback
