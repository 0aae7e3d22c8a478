#include <algorithm>

#include "core/on_demand.hpp"
#include "press/worksheet/domain_form.hpp"
#include "press/worksheet/paper.hpp"
#include "problems/queens/instance.hpp"
#include "problems/queens/words.hpp"
#include "runs/narration.hpp"

namespace stepback::press {
namespace {

STEPBACK_ON_DEMAND Statement state_queens(const RunSpec& spec) {
  Statement statement{
      concat(grouped(spec.n()), " queens"),
      concat("Put ", plural(spec.n(), "queen"), " on a board of that size, so that no two share a ",
             "row, a column or a diagonal. Rows and columns count from 0.")};
  if (spec.algorithm->is_local()) {
    statement.order = oriented(spec,
                               "Each row has one queen. The cost is the number of pairs that share "
                               "a line, even with another queen between them.") +
                      spec.algorithm->hooks.introduce(spec).text();
    return statement;
  }
  statement.order =
      oriented(spec, concat("The next row is the first open one",
                            spec.traits().foresight == Foresight::fewest_first
                                ? " of those with the fewest free squares"
                                : "",
                            ". Its squares are tried ",
                            spec.is_on(Key::values)
                                ? "by how few they cross out in the other open rows, and on a tie "
                                : "",
                            "from column 0 up."));
  statement.legend =
      oriented(spec,
               "A cross marks a square that is ruled out, and the number at the end "
               "of a row counts its free squares. A boxed queen is given, and stays.");
  return statement;
}

int queens_picture_width(const RunSpec& spec) {
  if (spec.n() > queens::largest_edited_board) return 0;
  if (spec.traits().keeps_population) return widest_picture;
  return std::clamp(24 * spec.n() + 56, 210, widest_picture);
}

STEPBACK_ON_DEMAND RunSpec restart_queens(RunSpec spec, Random& random, bool afresh) {
  const int n = spec.n();
  queens::Position position = queens::position_of(spec);
  // To a local search, they are only somewhere to begin.
  if (spec.algorithm->is_local()) return afresh ? queens::with_position(spec, {n}) : spec;
  if (!spec.traits().starts_from_position) {
    spec[Key::all] = 1;
    return spec;
  }
  if (afresh && position.queens.size() <= most_givens_replaced) position.queens.clear();
  for (int tries = afresh ? 1 + random.below(3) : 1; tries > 0; --tries) {
    const int row = random.below(n);
    const Square square{row, random.below(n)};
    if (!position.has_queen(square) && position.attackers_of(square).empty())
      position.toggle(square);
  }
  return queens::with_position(std::move(spec), position);
}

std::vector<Assignment> given_queens(const RunSpec& spec) {
  std::vector<Assignment> givens;
  if (spec.algorithm->is_local()) return givens;
  for (const Square queen : queens::position_of(spec).queens)
    givens.push_back(queens::assignment_at(spec, queen));
  return givens;
}

RunSpec with_given_queens(RunSpec spec, std::span<const Assignment> givens) {
  queens::Position position{spec.n()};
  for (const auto [row, column] : givens) position.toggle(spec.square(row, column));
  return queens::with_position(std::move(spec), position);
}

std::string column_numbers(const RunSpec& /*spec*/, int /*variable*/, Mask values) {
  std::string words;
  for (const int value : members(values)) words += concat(words.empty() ? "" : ", ", value);
  return words;
}

STEPBACK_ON_DEMAND std::optional<Item> queens_exam(const RunSpec& spec) {
  constexpr int largest_tabled = 8;
  if (!keeps_domains(spec.traits()) || spec.n() > largest_tabled) return {};
  DomainTerms terms{
      .values = column_numbers,
      .with_givens = with_given_queens,
      .inference = oriented(spec,
                            "The variables are the rows of the board, and their "
                            "values are columns. A queen rules out what she attacks.")};
  for (int row = 0; row < spec.n(); ++row) terms.variables.push_back(queens::line_name(spec, row));
  return domain_form(spec, terms);
}

}  // namespace

const Paper queens_paper{.state = state_queens,
                         .picture_width = queens_picture_width,
                         .restart = restart_queens,
                         .exam = queens_exam,
                         .givens = given_queens};

}  // namespace stepback::press
