#include "csp/annealing.hpp"
#include "problems/csp/judges/local_judges.hpp"
#include "problems/csp/local_guide.hpp"

namespace stepback::csp {
namespace {

struct AnnealingGuide : LocalGuide {
  static constexpr auto own_judges = annealing_judges;

  static Annealing start(const RunSpec& spec) {
    return {brought_to(spec).start, spec.whole(Key::seed), schedule_of(spec),
            spec.whole(Key::max_steps)};
  }

  static constexpr auto make_rival = vary_decay;

  static Sentence narrate(const RunSpec& /*spec*/, const Annealing& annealing) {
    return narrate_proposal(route(annealing), annealing.verdict());
  }

  static Sentence explain_ending(const RunSpec& spec, const Annealing& annealing) {
    const bool frozen = annealing.temperature() <= annealing.schedule().threshold;
    return ending(annealing, frozen ? when_frozen(annealing.counters) : at_step_limit(spec));
  }

  static Cue cue(const Annealing& annealing) {
    return cue_of_move(annealing.last, annealing.verdict().rise);
  }

  static std::vector<Topic> topics(const RunSpec& /*spec*/, const Annealing& after) {
    return proposal_topics(after.verdict());
  }

  static void ask(const RunSpec& /*spec*/, const Annealing& /*now*/, const Annealing& after,
                  Prediction& question) {
    ask_about_proposal(route(after), after.verdict(), question);
  }
};

}  // namespace

Algorithm annealing_entry() {
  using enum Key;
  return entry<AnnealingGuide>(
      {.name = "annealing",
       .title = "Simulated annealing",
       .gist = "Takes fewer risks as it cools",
       .summary = "tries random changes, and as it cools is less ready to accept one that adds "
                  "broken constraints (conflicts)",
       .keys = {temperature, threshold, decay, max_steps, seed},
       .traits = {.family = Family::local,
                  .graded = true,
                  .counts_checks = true,
                  .cools = true,
                  .ends_by_itself = true},
       .code = annealing_code()});
}

}  // namespace stepback::csp
