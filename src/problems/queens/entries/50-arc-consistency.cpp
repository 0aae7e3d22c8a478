#include "problems/queens/instance.hpp"
#include "problems/queens/search_guide.hpp"
#include "problems/queens/words.hpp"
#include "queens/arc_consistency.hpp"

namespace stepback::queens {
namespace {

struct ArcGuide : SearchGuide {
  static ArcConsistency start(const RunSpec& spec) { return ArcConsistency(options(spec)); }

  static Sentence narrate(const RunSpec& spec, const ArcConsistency& search) {
    const Event& event = search.last;
    if (event.action != Action::revise) return SearchGuide::narrate(spec, search);
    std::vector<std::string> lost;
    for (const int value : members(event.removed)) lost.push_back(std::to_string(value));
    const bool several = lost.size() > 1;
    const std::string row = line_name(spec, event.variable);
    const std::string support = line_name(spec, event.other);
    Sentence revised =
        say("Revising ", strong(row), " against ", strong(support), " removes ",
            warn(oriented(spec, several ? "columns " : "column "), listed(lost, "and")), ": ",
            search.board[event.other] != none ? "the queen in " : "every square left in ", support,
            " attacks ", several ? "them." : "it.");
    if (event.outcome != Outcome::dead_end) return revised;
    return say(revised, ' ', bad(capitalised(row), " is now empty"), '.');
  }

  static Insight inspect(const RunSpec& spec, const ArcConsistency& search) {
    Insight insight;
    for (int row = 0; row < spec.n(); ++row) {
      insight.domains.push_back(search.domain(row));
      insight.struck.push_back(row == search.last.variable ? search.last.removed : 0);
    }
    return insight;
  }

  // A placement crosses nothing out here: its revisions do.
  static std::vector<Topic> topics(const RunSpec& /*spec*/, const ArcConsistency& after) {
    if (after.last.action == Action::revise) return {Topic::crossed_out};
    return {after.last.action == Action::take_back ? Topic::take_back : Topic::next};
  }

  static void ask(const RunSpec& spec, const ArcConsistency& now, const ArcConsistency& after,
                  Prediction& question) {
    ask_among(inspect(spec, now).domains, spec, now, after, question);
  }

  static Sentence explain_slip(const Slip& slip, const ArcConsistency& now) {
    const Event& event = slip.question.event;
    const auto [row, column] = assignment_at(slip.spec, slip.shown);
    if (row == event.variable && !has(now.domain(row), column))
      return say(slip.name(), " is crossed out already. ", slip.question.outcome);
    if (event.action != Action::revise) return SearchGuide::explain_slip(slip, now);
    if (row != event.variable)
      return say("This revision changes only ", line_name(slip.spec, event.variable), '.');
    if (slip.missed) return say(slip.name(), " goes too.");
    return say(slip.name(), " stays: a square of ", line_name(slip.spec, event.other),
               " still suits it.");
  }
};

}  // namespace

Algorithm arc_consistency_entry() {
  using enum Key;
  return entry<ArcGuide>(
      {.name = "arc-consistency",
       .title = "Arc consistency",
       .gist = "Spreads each loss to other rows",
       .summary =
           "runs AC-3 after each queen: a square goes if some other row has nothing left that "
           "suits it",
       .keys = {n, all, by, values, max_steps},
       .largest_n = largest_search,
       .traits = {.graded = true,
                  .foresight = Foresight::all_variables,
                  .keeps_arcs_consistent = true},
       .code = {{"search(row):", Cue::start},
                {"  if every row has a queen: done", Cue::solution},
                {"  for each square left in row:"},
                {"    place a queen, queue its arcs", Cue::place},
                {"    for each queued arc a → b:"},
                {"      drop a's unsupported squares", Cue::revise},
                {"      if any went: queue arcs to a"},
                {"    if a row is empty: skip", Cue::dead_end},
                {"    else search(row + 1)"},
                {"    take the queen back", Cue::take_back}}});
}

}  // namespace stepback::queens
