#include "problems/queens/local_guide.hpp"

#include <algorithm>

namespace stepback::queens {
namespace {

// Those of other rows that attack any of these squares, as "(row,column)".
std::string name_attackers(const RunSpec& spec, const Board& board,
                           const std::vector<Assignment>& squares) {
  std::vector<std::string> attackers;
  for (int other = 0; other < spec.n(); ++other) {
    const auto is_hers = [&](Assignment square) { return square.variable == other; };
    const auto attacks = [&](Assignment square) {
      const int across = std::abs(board[other] - square.value);
      return across == 0 || across == std::abs(other - square.variable);
    };
    if (std::ranges::any_of(squares, is_hers) || std::ranges::none_of(squares, attacks)) continue;
    const Square queen = spec.square(other, board[other]);
    attackers.push_back(concat('(', queen.row, ',', queen.column, ')'));
  }
  return attackers.empty() ? " No other queen is in line with these."
                           : concat(" The queens in line with these, as (row,column), are ",
                                    listed(attackers, "and"), '.');
}

}  // namespace

void LocalGuide::make_rival(RunSpec& spec) {
  spec.set_algorithm("annealing");
  spec[Key::max_steps].reset();
  // It may be left over from another algorithm, and not suit the queens placed since.
  spec[Key::neighbours].reset();
}

Sentence LocalGuide::introduce(const RunSpec& spec) {
  if (!spec.is_on(Key::neighbours)) return {};
  return say(" A move is a ", strong("swap"),
             oriented(spec,
                      ": two rows exchange columns. It starts with one queen in each column, so "
                      "none is ever shared."));
}

Sentence LocalGuide::narrate(const RunSpec& spec, const LocalSearch& search) {
  if (search.last.action != Action::restart)
    return say("Moving ", route(spec, search.last), " leaves a cost of ", search.counters.cost,
               '.');
  return narrate_restart(spec, search.counters, "the queens are placed");
}

Sentence LocalGuide::explain_ending(const RunSpec& spec, const LocalSearch& search) {
  if (search.status != Status::solved) return give_up(spec, search, at_step_limit(spec));
  return say(narrate_local_success(search.counters), ": no two queens attack each other",
             spec.n() > 100 ? ", as an independent check confirms." : ".");
}

Insight LocalGuide::inspect(const RunSpec& /*spec*/, const LocalSearch& search) {
  return {
      .conflicts = [&search](Assignment at) { return search.conflicts(at.variable, at.value); }};
}

Neighbours LocalGuide::neighbours_of(const RunSpec& spec) {
  return spec.is_on(Key::neighbours) ? Neighbours::swap : Neighbours::move;
}

ClimbingRules LocalGuide::climbing_rules(const RunSpec& spec) {
  return {neighbours_of(spec), spec.whole(Key::sideways), spec.whole(Key::restarts),
          spec.whole(Key::max_steps)};
}

std::string LocalGuide::why_columns_differ(const RunSpec& spec, const Event& move) {
  return move.partner == none
             ? ""
             : oriented(spec, " A swap only trades columns, so none is ever shared.");
}

std::string LocalGuide::route(const RunSpec& spec, const Event& move) {
  if (move.partner != none) {
    return oriented(spec, concat("the queens of rows ", move.variable, " and ", move.partner,
                                 " to each other's columns"));
  }
  return oriented(
      spec, concat("row ", move.variable, "'s queen from column ", move.other, " to ", move.value));
}

Sentence LocalGuide::give_up(const RunSpec& spec, const SolverState& search, Setback setback) {
  if (has_no_solution(spec))
    setback.advice = "This board has no solution, but local search can never prove that.";
  return narrate_setback(search.counters, setback);
}

Sentence LocalGuide::end_of_climb(const RunSpec& spec, const LocalSearch& search,
                                  std::optional<int> rise) {
  if (search.status == Status::solved || !rise ||
      search.counters.restarts != spec.whole(Key::restarts))
    return explain_ending(spec, search);
  if (has_no_solution(spec)) return give_up(spec, search, {say("no move helps")});
  return give_up(spec, search, when_stuck(spec, *rise));
}

void LocalGuide::describe_queens(const RunSpec& spec, const LocalSearch& now,
                                 Prediction& question) {
  question.squares.resize(spec.n() * spec.n());
  for (int row = 0; row < spec.n(); ++row)
    question.squares[pick_of(spec, row, now.board[row])] = "queen";
}

void LocalGuide::list_columns(const RunSpec& spec, const LocalSearch& now, bool may_stay,
                              Prediction& question) {
  const int n = spec.n();
  const int row = question.event.variable;
  const int goal = question.event.value;
  const int stride = (n + 3) / 4;
  for (int column = goal % stride; column < n; column += stride) {
    if (column == now.board[row] && !may_stay) continue;
    if (now.conflicts(row, column) == now.conflicts(row, goal))
      question.right.push_back(static_cast<int>(question.options.size()));
    question.listed.push_back(column);
    question.options.push_back(std::to_string(column));
  }
  std::vector<Assignment> squares;
  squares.reserve(question.listed.size());
  for (const int column : question.listed) squares.push_back({row, column});
  question.subject = Prediction::Subject::variable;
  question.rule.add(name_attackers(spec, now.board, squares));
}

std::string LocalGuide::pose_move(const RunSpec& spec, const LocalSearch& now,
                                  Prediction& question) {
  const Event& move = question.event;
  std::vector<Assignment> squares{{move.variable, move.other}, {move.variable, move.value}};
  std::string words =
      route(spec, {.variable = move.variable, .value = move.value, .other = move.other});
  if (move.partner != none) {
    squares.insert(squares.end(), {{move.partner, move.other}, {move.partner, move.value}});
    words += concat(", and ", line_name(spec, move.partner), "'s the other way");
  }
  question.subject = Prediction::Subject::assignment;
  if (spec.n() <= largest_surveyed) {
    describe_queens(spec, now, question);
  } else {
    question.rule.add(name_attackers(spec, now.board, squares));
  }
  return words;
}

}  // namespace stepback::queens
