// Makes an Algorithm from a solver, a guide to it, and a description:
//
//   struct WalkGuide : LocalGuide {
//     static RandomWalk start(const RunSpec& spec);
//     static Sentence narrate(const RunSpec& spec, const RandomWalk& walk);
//   };
//   entry<WalkGuide>({.name = "random-walk", ...});
//
// A guide's functions take the solver as its own type, or as one of its bases. This is the only
// place where a Machine is turned back into its solver.
#pragma once

#include "runs/run_spec.hpp"
#include "runs/traces/judge.hpp"
#include "runs/traces/trace_lines.hpp"
#include "timeline/machine_of.hpp"

namespace stepback {

// What a guide has unless it says otherwise. It must also have, or inherit:
//   start(spec)                   the solver, at step 0
//   narrate(spec, solver)         the last step, or a large start that is still being placed
//   explain_ending(spec, solver)  why the run is over
struct Guide {
  // A parameter's default, where it depends on the run.
  static std::optional<double> usual_value(const RunSpec&, Key) { return {}; }
  // Changes a copy of the run into the one that Compare offers beside it, which must differ.
  static void make_rival(RunSpec&) {}
  // What the sentence of step 0 adds to the summary.
  static Sentence introduce(const RunSpec&) { return {}; }
  static Cue cue(const SolverState& solver) { return usual_cue(solver.last); }
  // The last step as `--trace` prints it.
  static std::string trace(const RunSpec& spec, const SolverState& solver) {
    return usual_trace(spec, solver);
  }
  // What an exported path says of a move, or of a value at the start, which comes from none. For an
  // event with no variable, the headings of those columns.
  static std::string path_cells(const RunSpec& spec, const Event& move) {
    return usual_path_cells(spec, move);
  }
  // Adds its own keys to the run's JSON.
  static void report(const RunSpec&, const SolverState&, Json&) {}
  static Insight inspect(const RunSpec&, const SolverState&) { return {}; }

  // What could have been asked about the step just taken. Saved quiz links depend on the order.
  static std::vector<Topic> topics(const RunSpec&, const SolverState& /*after*/) { return {}; }
  // Fills in a question whose topic and event are set: its prompt and rule, its right answers, and
  // the board in words. The board is shown as it is `now`, with no trace of the step before.
  static void ask(const RunSpec&, const SolverState& /*now*/, const SolverState& /*after*/,
                  Prediction&) {}
  static Sentence explain_slip(const Slip& slip, const SolverState& /*now*/) {
    return slip.question.outcome;
  }

  // A trace matches if it passes any of them. Those of a systematic search come from its traits.
  static Judges own_judges(const RunSpec&, const Convention&, Demands) { return {}; }
};

template <std::derived_from<Guide> Own>
Algorithm entry(Algorithm description) {
  using Solver = decltype(Own::start(std::declval<const RunSpec&>()));
  using Spec = const RunSpec&;
  using Held = const Machine&;
  static constexpr auto solver = [](Held machine) -> const Solver& {
    return *machine.as<Solver>();
  };
  Hooks& hooks = description.hooks;
  hooks.start = [](Spec spec) { return make_machine(Own::start(spec)); };
  hooks.usual_value = Own::usual_value;
  hooks.make_rival = Own::make_rival;
  hooks.introduce = Own::introduce;
  hooks.narrate = [](Spec spec, Held now) { return Own::narrate(spec, solver(now)); };
  hooks.explain_ending = [](Spec spec, Held now) { return Own::explain_ending(spec, solver(now)); };
  hooks.cue = [](Held now) { return Own::cue(solver(now)); };
  hooks.trace = [](Spec spec, Held now) { return Own::trace(spec, solver(now)); };
  hooks.path_cells = Own::path_cells;
  hooks.report = [](Spec spec, Held now, Json& json) { Own::report(spec, solver(now), json); };
  hooks.inspect = [](Spec spec, Held now) { return Own::inspect(spec, solver(now)); };
  hooks.topics = [](Spec spec, Held after) { return Own::topics(spec, solver(after)); };
  hooks.ask = [](Spec spec, Held now, Held after, Prediction& question) {
    Own::ask(spec, solver(now), solver(after), question);
  };
  hooks.explain_slip = [](const Slip& slip, Held now) {
    return Own::explain_slip(slip, solver(now));
  };
  hooks.own_judges = Own::own_judges;
  return description;
}

}  // namespace stepback
