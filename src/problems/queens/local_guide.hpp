// What the entries of the local queens searches share.
#pragma once

#include "problems/queens/instance.hpp"
#include "problems/queens/words.hpp"
#include "queens/local_search.hpp"
#include "runs/entry.hpp"

namespace stepback::queens {

struct LocalGuide : Guide {
  static void make_rival(RunSpec& spec);
  // A restart, or any move, in plain words.
  static Sentence narrate(const RunSpec& spec, const LocalSearch& search);
  // `advice` is for a run that reached its step limit.
  static Sentence explain_ending(const RunSpec& spec, const LocalSearch& search,
                                 std::string_view advice = "Raise the limit to go on.");
  static Insight inspect(const RunSpec& spec, const LocalSearch& search);

  // "row 2's queen from column 0 to 5"
  static std::string route(const RunSpec& spec, const Event& move);
  static bool has_no_solution(const RunSpec& spec) { return spec.n() == 2 || spec.n() == 3; }
  // On a board with no solution, it says so in place of the advice.
  static Sentence give_up(const RunSpec& spec, const LocalSearch& search, const Sentence& cause,
                          std::string_view advice);

  // Beyond this size, finding the squares would be a chore, so a few are listed as options.
  static constexpr int largest_surveyed = 20;
  // Columns spread over the row, among them the one that the move goes to.
  static std::vector<int> columns_to_list(const RunSpec& spec, const Event& move);
  static void list_square(const RunSpec& spec, int column, std::string_view figure, bool right,
                          Prediction& question);
};

}  // namespace stepback::queens
