#include <nlohmann/json.hpp>

#include "csp/ac3.hpp"
#include "problems/csp/model_guide.hpp"
#include "problems/csp/questions/arc_questions.hpp"

namespace stepback::csp {
namespace {

bool leaves_arcs_out(const Start& start) {
  std::size_t arcs = 0;
  for (const Constraint& constraint : start.model->constraints) arcs += constraint.scope.size();
  return start.queue && start.queue->size() < arcs;
}

struct Ac3Guide : ModelGuide {
  static Ac3 start(const RunSpec& spec) {
    return {brought_to(spec).start, requeue_of(spec), spec.whole(Key::max_steps)};
  }

  static void make_rival(RunSpec& spec) { spec[Key::requeue] = spec.is_on(Key::requeue) ? 0 : 1; }

  static Sentence narrate(const RunSpec& /*spec*/, const Ac3& ac3) {
    return narrate_revision(ac3.model(), ac3, ac3.queue());
  }

  static Sentence explain_ending(const RunSpec& /*spec*/, const Ac3& ac3) {
    if (ac3.emptied() != none) return explain_emptiness(ac3.start(), ac3.emptied());
    if (ac3.broken() != none) {
      return say(no_solution(ac3.start()), ": each variable has one value left, and those break ",
                 constraint_words(ac3.model(), ac3.broken()), '.');
    }
    if (ac3.status == Status::solved) {
      return say(good("Solved"),
                 " with no search: each variable has one value left, and every constraint holds.");
    }
    if (ac3.status == Status::gave_up) {
      return say(warn("Gave up"), " at the limit of ", plural(ac3.counters.steps, "step"),
                 ", with ", plural(ac3.queue().waiting().size(), "arc"), " still queued.");
    }
    if (leaves_arcs_out(ac3.start())) {
      return say(good("Your queue is empty"),
                 ". It did not begin with every arc, so others might still remove values.");
    }
    return say("The queue is empty, so ", good("every arc is consistent"),
               ". That alone does not show that there is a solution.");
  }

  static Cue cue(const Ac3& ac3) {
    if (ac3.status == Status::consistent || ac3.status == Status::solved) return Cue::solution;
    return ac3.counters.steps > 0 && ac3.queue().appended() > 0 ? own_cue(0) : usual_cue(ac3.last);
  }

  static std::string trace(const RunSpec& spec, const Ac3& ac3) {
    return trace_step(spec, ac3, ac3.at_work());
  }

  static void report(const RunSpec& /*spec*/, const Ac3& ac3, Json& json) {
    Json& domains = json["domains"] = Json::object();
    for (int index = 0; index < ac3.model().size(); ++index) {
      const Variable& variable = ac3.model().variables[index];
      Json left = Json::array();
      for (const int value : members(ac3.values_left(index)))
        left.push_back(json_of(variable.value(value)));
      add_member(domains, variable, std::move(left));
    }
  }

  static Insight inspect(const RunSpec& /*spec*/, const Ac3& ac3) {
    Insight insight = inspect_domains(ac3, ac3.domains(), ac3.queue(), ac3.start().assigned);
    insight.inference.constraint = ac3.broken() != none ? ac3.broken() : ac3.at_work();
    insight.explain = [&ac3](int variable) {
      return explain_variable(ac3.start(), ac3.board, variable, ac3.values_left(variable));
    };
    insight.explain_loss = [&ac3](Assignment lost) {
      Sentence strike =
          explain_strike(ac3.model(), ac3.domains().losses(), ac3.start().assigned, true, lost);
      if (!strike.spans.empty()) return strike;
      return say(strong(assignment_words(ac3.model(), lost)),
                 has(ac3.values_left(lost.variable), lost.value)
                     ? " has not been ruled out."
                     : " is left out, since another value was assigned by hand.");
    };
    return insight;
  }

  static bool pose(const RunSpec& spec, const Ac3& after, Prediction& question) {
    return pose_revision({{after.model(), after.start().givens(), after.domains(), after},
                          after.queue(),
                          requeue_of(spec),
                          false},
                         question);
  }

  static std::vector<Topic> topics(const RunSpec& spec, const Ac3& after) {
    return fair_topics([&](Prediction& question) { return pose(spec, after, question); });
  }

  static void ask(const RunSpec& spec, const Ac3& /*now*/, const Ac3& after, Prediction& question) {
    pose(spec, after, question);
  }
};

}  // namespace

Algorithm ac_3_entry() {
  using enum Key;
  return entry<Ac3Guide>(
      {.name = "ac-3",
       .title = "AC-3",
       .gist = "Prunes values, with no search",
       .summary = "works through a queue of arcs, with no search: X>Y removes each value of X that "
                  "no value of Y supports",
       .keys = {requeue, max_steps},
       .traits = {.family = Family::inference,
                  .keeps_arcs_consistent = true,
                  .queues_arcs = true,
                  .counts_checks = true,
                  .ends_by_itself = true},
       .code = {{"queue the arcs", Cue::start},
                {"while the queue is not empty:"},
                {"  take its first arc, X>Y"},
                {"  drop X's unsupported values", Cue::revise},
                {"  if X is empty: no solution", Cue::dead_end},
                {"  if any went: queue arcs to X", own_cue(0)},
                {"return the domains", Cue::solution}}});
}

}  // namespace stepback::csp
