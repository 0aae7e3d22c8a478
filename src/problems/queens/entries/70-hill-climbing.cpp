#include "problems/queens/judges/climbing_judge.hpp"
#include "problems/queens/local_guide.hpp"
#include "queens/hill_climbing.hpp"

namespace stepback::queens {
namespace {

struct ClimbingGuide : LocalGuide {
  static HillClimbing start(const RunSpec& spec) {
    return {spec.start_board(), spec.whole(Key::seed), climbing_rules(spec)};
  }

  static constexpr auto make_rival = vary_sideways;

  static Sentence narrate(const RunSpec& spec, const HillClimbing& search) {
    if (search.last.action == Action::restart) return LocalGuide::narrate(spec, search);
    const auto [rise, ties] = search.behind();
    return say(narrate_climb(spec, search, route(spec, search.last),
                             {rise, ties, search.level_moves(), search.stuck()}),
               why_columns_differ(spec, search.last));
  }

  static Sentence explain_ending(const RunSpec& spec, const HillClimbing& search) {
    return end_of_climb(spec, search,
                        search.stuck() ? std::optional(search.ahead().rise) : std::nullopt);
  }

  static Cue cue(const HillClimbing& search) {
    return cue_of_move(search.last, search.behind().rise);
  }

  static int cost_after(const HillClimbing& search, Assignment move) {
    return static_cast<int>(search.counters.cost) +
           search.rise_of(search.neighbour_at(move.variable, move.value));
  }

  static bool is_best(const HillClimbing& search, Assignment move) {
    return cost_after(search, move) == static_cast<int>(search.counters.cost) + search.ahead().rise;
  }

  static Insight inspect(const RunSpec& spec, const HillClimbing& search) {
    Insight insight = LocalGuide::inspect(spec, search);
    insight.cost_after = [&search](Assignment move) { return cost_after(search, move); };
    insight.is_best = [&search](Assignment move) { return is_best(search, move); };
    insight.stuck = search.stuck();
    return insight;
  }

  static std::vector<Topic> topics(const RunSpec& /*spec*/, const HillClimbing& after) {
    if (after.last.action == Action::restart) return {};
    return {Topic::next};
  }

  // The options are five in a row, and where the answer stands among them depends on the swap.
  static void ask_about_best_swap(const RunSpec& spec, const HillClimbing& now,
                                  Prediction& question) {
    constexpr int options = 5;
    const int fall = -now.ahead().rise;
    const int first = std::max(0, fall - question.event.variable % options);
    question.rule = say("Count the attacks on both queens, before and after.");
    question.prompt = say("The best swap takes ", pose_move(spec, now, question), ". ",
                          strong("By how much does the cost fall?"));
    for (int option = 0; option < options; ++option)
      question.options.push_back(concat(first + option));
    question.right = {fall - first};
  }

  static void ask(const RunSpec& spec, const HillClimbing& now, const HillClimbing& /*after*/,
                  Prediction& question) {
    const int n = spec.n();
    if (n > largest_surveyed && now.swaps()) return ask_about_best_swap(spec, now, question);
    if (n > largest_surveyed) {
      question.prompt = say("The best move is in ", line_name(spec, question.event.variable), ". ",
                            strong(oriented(spec, "To which of these columns may its queen go?")));
      question.rule = say("The square with the fewest attackers gives the lowest cost.");
      list_columns(spec, now, false, question);
      return;
    }
    question.prompt = say(strong("Which move is made?"), " Any of the best is right.");
    question.rule =
        say(oriented(spec, "Each number is the cost after moving that row's queen there"),
            oriented(spec, now.swaps() ? ", in a swap with that column's queen." : "."));
    describe_queens(spec, now, question);
    for (int row = 0; row < n; ++row) {
      for (int column = 0; column < n; ++column) {
        if (column == now.board[row]) continue;
        const int pick = pick_of(spec, row, column);
        question.squares[pick] = concat("cost ", cost_after(now, {row, column}));
        if (is_best(now, {row, column})) question.right.push_back(pick);
      }
    }
  }

  static Sentence explain_slip(const Slip& slip, const HillClimbing& now) {
    const Assignment move = assignment_at(slip.spec, slip.shown);
    if (now.board[move.variable] == move.value) return say("That queen is already there.");
    return say(slip.name(), " would give a cost of ", cost_after(now, move), ", and the best is ",
               now.counters.cost + now.ahead().rise, '.');
  }

  static constexpr auto own_judges = climbing_judges;
};

}  // namespace

Algorithm hill_climbing_entry() {
  using enum Key;
  return entry<ClimbingGuide>(
      {.name = "hill-climbing",
       .title = "Hill climbing",
       .gist = "Makes the best of all moves",
       .summary = "makes the best of all moves until none helps; each square shows the cost of "
                  "moving its row's queen there",
       .keys = {n, by, neighbours, sideways, restarts, max_steps, seed},
       .largest_n = 200,
       .traits = {.family = Family::local, .graded = true, .counts_boards = true},
       .code = climbing_code("put a queen in every row", "while some queen is attacked:")});
}

}  // namespace stepback::queens
