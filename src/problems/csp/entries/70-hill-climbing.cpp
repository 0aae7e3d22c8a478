#include "csp/hill_climbing.hpp"
#include "problems/csp/judges/local_judges.hpp"
#include "problems/csp/local_guide.hpp"
#include "problems/csp/questions/local_questions.hpp"

namespace stepback::csp {
namespace {

struct ClimbingGuide : LocalGuide {
  static constexpr auto own_judges = climbing_judges;

  static HillClimbing start(const RunSpec& spec) {
    return {brought_to(spec).start, spec.whole(Key::seed), spec.whole(Key::sideways),
            spec.whole(Key::restarts), spec.whole(Key::max_steps)};
  }

  static constexpr auto make_rival = vary_sideways;

  static Sentence narrate(const RunSpec& spec, const HillClimbing& search) {
    if (search.last.action == Action::restart) return narrate_fresh_start(spec, search);
    const auto [rise, ties] = search.behind();
    return narrate_climb(spec, search, route(search),
                         {rise, ties, search.level_moves(), search.stuck()});
  }

  static Sentence explain_ending(const RunSpec& spec, const HillClimbing& search) {
    const bool stuck = search.stuck() && search.counters.restarts == spec.whole(Key::restarts);
    return ending(search, stuck ? when_stuck(spec, search.ahead().rise) : at_step_limit(spec));
  }

  static Cue cue(const HillClimbing& search) {
    return cue_of_move(search.last, search.behind().rise);
  }

  static std::vector<Topic> topics(const RunSpec& /*spec*/, const HillClimbing& after) {
    return fair_topics([&](Prediction& question) { return pose_climb(after, question); });
  }

  static void ask(const RunSpec& /*spec*/, const HillClimbing& /*now*/, const HillClimbing& after,
                  Prediction& question) {
    pose_climb(after, question);
  }
};

}  // namespace

Algorithm hill_climbing_entry() {
  using enum Key;
  return entry<ClimbingGuide>(
      {.name = "hill-climbing",
       .title = "Hill climbing",
       .gist = "Makes the best of all changes",
       .summary = "makes the best of all changes to one variable until none helps; the cost is the "
                  "number of broken constraints",
       .keys = {sideways, restarts, max_steps, seed},
       .traits = {.family = Family::local, .graded = true, .counts_checks = true},
       .code = climbing_code("give every variable a value", "while a constraint is broken:")});
}

}  // namespace stepback::csp
