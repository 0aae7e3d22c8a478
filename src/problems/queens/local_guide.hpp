// What the entries of the local queens searches share.
#pragma once

#include "problems/queens/instance.hpp"
#include "problems/queens/words.hpp"
#include "queens/climber.hpp"
#include "runs/entry.hpp"
#include "runs/local_entries.hpp"

namespace stepback::queens {

struct LocalGuide : Guide {
  static void make_rival(RunSpec& spec);
  static Sentence introduce(const RunSpec& spec);
  // A restart, or any move, in plain words.
  static Sentence narrate(const RunSpec& spec, const LocalSearch& search);
  static Sentence explain_ending(const RunSpec& spec, const LocalSearch& search);
  static Insight inspect(const RunSpec& spec, const LocalSearch& search);

  static Neighbours neighbours_of(const RunSpec& spec);
  static ClimbingRules climbing_rules(const RunSpec& spec);

  // "row 2's queen from column 0 to 5"
  static std::string route(const RunSpec& spec, const Event& move);
  // What is added to the sentence of a swap. Empty for any other step.
  static std::string why_columns_differ(const RunSpec& spec, const Event& move);
  static bool has_no_solution(const RunSpec& spec) { return spec.n() == 2 || spec.n() == 3; }
  // On a board with no solution, it says so in place of the advice.
  static Sentence give_up(const RunSpec& spec, const SolverState& search, Setback setback);
  // `rise` is what the best move would add to the cost, if the search is stuck.
  static Sentence end_of_climb(const RunSpec& spec, const LocalSearch& search,
                               std::optional<int> rise);

  // Beyond this size, finding the squares would be a chore, so a few are listed as options.
  static constexpr int largest_surveyed = 20;
  // Names the queens' squares in `question.squares`, and leaves the rest blank.
  static void describe_queens(const RunSpec& spec, const LocalSearch& now, Prediction& question);
  // Offers a few columns of the move's row, among them the one that it goes to, and names the
  // queens that attack any of them. Those with the fewest attackers are right.
  static void list_columns(const RunSpec& spec, const LocalSearch& now, bool may_stay,
                           Prediction& question);
  // Points out the move or swap of the question's event, and gives the queens that decide what it
  // adds to the cost. Returns it in words that name each row and column.
  static std::string pose_move(const RunSpec& spec, const LocalSearch& now, Prediction& question);
};

}  // namespace stepback::queens
