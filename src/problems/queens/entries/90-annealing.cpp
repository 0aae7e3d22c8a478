#include "problems/queens/judges/annealing_judge.hpp"
#include "problems/queens/local_guide.hpp"
#include "queens/annealing.hpp"

namespace stepback::queens {
namespace {

struct AnnealingGuide : LocalGuide {
  static Annealing start(const RunSpec& spec) {
    return {spec.start_board(), spec.whole(Key::seed), schedule_of(spec),
            spec.whole(Key::max_steps), neighbours_of(spec)};
  }

  static constexpr auto make_rival = vary_decay;

  static Sentence narrate(const RunSpec& spec, const Annealing& annealing) {
    return say(narrate_proposal(route(spec, annealing.last), annealing.verdict()),
               why_columns_differ(spec, annealing.last));
  }

  static Sentence explain_ending(const RunSpec& spec, const Annealing& annealing) {
    const bool frozen = annealing.temperature() <= annealing.schedule().threshold;
    if (annealing.status == Status::solved || !frozen)
      return LocalGuide::explain_ending(spec, annealing);
    return give_up(spec, annealing, when_frozen(annealing.counters));
  }

  static Cue cue(const Annealing& annealing) {
    return cue_of_move(annealing.last, annealing.verdict().rise);
  }

  static std::vector<Topic> topics(const RunSpec& /*spec*/, const Annealing& after) {
    return proposal_topics(after.verdict());
  }

  static void ask(const RunSpec& spec, const Annealing& /*now*/, const Annealing& after,
                  Prediction& question) {
    const Event& event = question.event;
    ask_about_proposal(event.partner != none
                           ? route(spec, event)
                           : concat(line_name(spec, event.variable), "'s queen to ",
                                    oriented(spec, "column "), event.value),
                       after.verdict(), question);
  }

  static constexpr auto own_judges = annealing_judges;
};

}  // namespace

Algorithm annealing_entry() {
  using enum Key;
  return entry<AnnealingGuide>(
      {.name = "annealing",
       .title = "Simulated annealing",
       .gist = "Takes fewer risks as it cools",
       .summary = "tries random moves, and accepts bad ones less often as it cools",
       .keys = {n, by, neighbours, temperature, threshold, decay, max_steps, seed},
       .largest_n = 1000,
       .traits = {.family = Family::local,
                  .graded = true,
                  .counts_boards = true,
                  .cools = true,
                  .ends_by_itself = true},
       .code = annealing_code()});
}

}  // namespace stepback::queens
