#include <algorithm>

#include "csp/min_conflicts.hpp"
#include "problems/csp/judges/local_judges.hpp"
#include "problems/csp/local_guide.hpp"
#include "problems/csp/questions/local_questions.hpp"

namespace stepback::csp {
namespace {

struct RepairGuide : LocalGuide {
  static constexpr auto own_judges = repair_judges;

  static MinConflicts start(const RunSpec& spec) {
    return {brought_to(spec).start, spec.whole(Key::seed),
            static_cast<Opening>(spec.whole(Key::start)), spec.whole(Key::max_steps),
            spec.whole(Key::restarts)};
  }

  static std::optional<double> usual_value(const RunSpec& spec, Key key) {
    if (key == Key::max_steps) return std::max(1000, 2 * model_of(spec).size());
    return {};
  }

  static void make_rival(RunSpec& spec) {
    spec.set_algorithm("annealing");
    spec[Key::max_steps].reset();
  }

  static Sentence narrate(const RunSpec& spec, const MinConflicts& search) {
    const Event& event = search.last;
    if (event.action == Action::restart) return narrate_fresh_start(spec, search);
    const Model& model = search.model();
    const std::string to = value_words(model, {event.variable, event.value});
    const std::size_t tied = search.safest_values(event.variable).size();
    const std::string ties = tied > 1 ? concat(", drawn from ", tied, " that tie") : "";
    const Sentence picked =
        say(strong(assignment_words(model, {event.variable, event.other})), " had ",
            bad(plural(search.conflicts(event.variable, event.other), "conflict")));
    if (event.value == event.other)
      return say(picked, ". It ", warn("keeps"), ' ', to, ties, ": no value has fewer.");
    const int left = search.conflicts(event.variable, event.value);
    return say(picked, ". It changes to ", strong(to), ties, ", which has ",
               left == 0 ? good("none") : say(warn(left), ", the fewest"), '.');
  }

  static Sentence explain_ending(const RunSpec& spec, const MinConflicts& search) {
    return ending(search, at_attempt_limit(spec, search.counters));
  }

  static std::vector<Topic> topics(const RunSpec& /*spec*/, const MinConflicts& after) {
    return fair_topics([&](Prediction& question) { return pose_repair(after, question); });
  }

  static void ask(const RunSpec& /*spec*/, const MinConflicts& /*now*/, const MinConflicts& after,
                  Prediction& question) {
    pose_repair(after, question);
  }
};

}  // namespace

Algorithm min_conflicts_entry() {
  using enum Key;
  return entry<RepairGuide>(
      {.name = "min-conflicts",
       .title = "Min-conflicts",
       .gist = "Repairs one variable in conflict",
       .summary =
           "picks a variable at random from the broken constraints (conflicts), and gives it "
           "a value that breaks the fewest",
       .keys = {start, max_steps, restarts, seed},
       .traits = {.family = Family::local,
                  .graded = true,
                  .counts_checks = true,
                  .ends_by_itself = true,
                  .limits_each_attempt = true},
       .code = {{"give every variable a value", Cue::start},
                {"while a constraint is broken:"},
                {"  pick a variable in conflict"},
                {"  give it a value with the fewest", Cue::move},
                {"  at the limit: restart or stop", Cue::restart}}});
}

}  // namespace stepback::csp
