#include <algorithm>

#include "problems/queens/judges/repair_judge.hpp"
#include "problems/queens/local_guide.hpp"
#include "queens/min_conflicts.hpp"

namespace stepback::queens {
namespace {

struct RepairGuide : LocalGuide {
  static MinConflicts start(const RunSpec& spec) {
    return {spec.start_board(), spec.whole(Key::seed),
            spec.is_on(Key::start) ? Start::greedy : Start::random, spec.whole(Key::max_steps),
            spec.whole(Key::restarts)};
  }

  static std::optional<double> usual_value(const RunSpec& spec, Key key) {
    if (key == Key::max_steps) return std::max(1000, 2 * spec.n());
    if (key == Key::start) return spec.n() > 10'000 ? 1 : 0;
    return {};
  }

  // No other algorithm takes a large board, so there the rival is this one, set otherwise.
  static void make_rival(RunSpec& spec) {
    constexpr Count few_moves = 5;
    if (spec.n() <= algorithm_named(spec.problem(), "annealing").largest_n) {
      LocalGuide::make_rival(spec);
    } else if (spec.n() <= largest_random_start) {
      spec[Key::start] = spec.is_on(Key::start) ? 0 : 1;
    } else if (spec.whole(Key::max_steps) > few_moves) {
      spec[Key::max_steps] = few_moves;
      spec[Key::restarts] = 3;
    } else {
      spec[Key::max_steps].reset();
      spec[Key::restarts].reset();
    }
  }

  static Sentence narrate(const RunSpec& spec, const MinConflicts& search) {
    if (!search.is_placed()) {
      return say(strong("Placing ", plural(spec.n(), "queen")),
                 oriented(spec, ": each row in turn gets a column with the fewest conflicts."));
    }
    if (search.last.action == Action::restart) return LocalGuide::narrate(spec, search);
    const Event& event = search.last;
    const int before = search.conflicts(event.variable, event.other);
    const int after = search.conflicts(event.variable, event.value);
    const Sentence queen = say("The queen in ", strong(oriented(spec, "row "), event.variable),
                               " had ", bad(plural(before, "conflict")));
    const std::string column = concat(oriented(spec, "column "), event.value);
    // Counting them on a huge board would take longer than the step did.
    const std::size_t tied =
        spec.n() <= largest_random_start ? search.safest_columns(event.variable).size() : 0;
    const std::string ties = tied > 1 ? concat(", drawn from ", grouped(tied), " that tie") : "";
    if (event.value == event.other) {
      return say(queen, ". It ", warn("stays"), " in ", column, ties, ": no square has fewer.");
    }
    return say(queen, ". It moves from ", event.other, " to ", strong(column), ties,
               ", where it has ", after == 0 ? good("none") : warn(after), '.');
  }

  static Sentence explain_ending(const RunSpec& spec, const MinConflicts& search) {
    if (search.status == Status::solved) return LocalGuide::explain_ending(spec, search);
    return give_up(spec, search, at_attempt_limit(spec, search.counters));
  }

  static Insight inspect(const RunSpec& spec, const MinConflicts& search) {
    Insight insight = LocalGuide::inspect(spec, search);
    insight.conflicted = search.conflicted_rows();
    return insight;
  }

  static std::vector<Topic> topics(const RunSpec& /*spec*/, const MinConflicts& after) {
    if (after.last.action == Action::restart) return {};
    return {Topic::next, Topic::ties};
  }

  static void ask(const RunSpec& spec, const MinConflicts& now, const MinConflicts& /*after*/,
                  Prediction& question) {
    const int row = question.event.variable;
    const bool surveyed = spec.n() <= largest_surveyed;
    question.subject = Prediction::Subject::variable;
    const std::string columns = oriented(spec, surveyed ? "columns" : "of these columns");
    question.prompt =
        say("The queen in ", line_name(spec, row), " is picked. ",
            question.all_needed ? strong("Which ", columns, " tie for fewest conflicts?")
            : surveyed          ? strong("Where may it go?")
                                : strong("To which ", columns, " may it go?"),
            surveyed ? " Its own square counts too." : "");
    question.rule = say(oriented(
        spec, "The queen goes to any square of its row that the fewest other queens attack."));
    if (!surveyed) {
      list_columns(spec, now, true, question);
      return;
    }
    describe_queens(spec, now, question);
    for (const int column : now.safest_columns(row))
      question.right.push_back(pick_of(spec, row, column));
  }

  static Sentence explain_slip(const Slip& slip, const MinConflicts& now) {
    const auto [row, column] = assignment_at(slip.spec, slip.shown);
    const Event& event = slip.question.event;
    if (row != event.variable) {
      return say("It is the queen in ", line_name(slip.spec, event.variable),
                 " that moves, and she cannot leave it.");
    }
    return say(slip.name(), " has ", plural(now.conflicts(row, column), "conflict"),
               slip.missed ? ", which ties for fewest."
                           : concat(", and the fewest is ", now.conflicts(row, event.value), '.'));
  }

  static constexpr auto own_judges = repair_judges;
};

}  // namespace

Algorithm min_conflicts_entry() {
  using enum Key;
  return entry<RepairGuide>(
      {.name = "min-conflicts",
       .title = "Min-conflicts",
       .gist = "Repairs one attacked queen",
       .summary = "picks an attacked queen at random and moves it to the safest square of its row",
       .keys = {n, by, start, max_steps, restarts, seed},
       .largest_n = 10'000'000,
       .traits = {.family = Family::local,
                  .graded = true,
                  .counts_boards = true,
                  .ends_by_itself = true,
                  .limits_each_attempt = true},
       .code = {{"put a queen in every row", Cue::start},
                {"while some queen is attacked:"},
                {"  pick one of them at random"},
                {"  move it to a safest square", Cue::move},
                {"  at the limit: restart or stop", Cue::restart}}});
}

}  // namespace stepback::queens
