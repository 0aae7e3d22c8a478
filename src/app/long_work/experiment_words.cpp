#include "app/long_work/experiment_words.hpp"

#include <algorithm>

#include "study/experiment_report.hpp"

namespace stepback {
namespace {

// Which setting settles one instance with the least work.
Sentence describe_least(const Experiment& experiment, const Measure& measure) {
  const Experiment::Setting* least = least_work(experiment, measure.counter);
  if (least == nullptr)
    return say("No search that counts ", measure.name,
               " has found a solution, or proved that there is none, in most of its runs.");
  const double amount = least->summary.centre(measure.counter).median;
  Count ties = 0;
  Count rivals = 0;
  for (const Experiment::Setting& other : experiment.settings()) {
    if (&other == least || !settles(other, measure.counter)) continue;
    ++rivals;
    ties += other.summary.centre(measure.counter).median == amount ? 1 : 0;
  }
  return say(least->summary.no_solution > 0 ? "There is no solution. " : "",
             rivals > 0 ? "The fewest " : "The ", unit_of(measure),
             rivals > 0 ? " are those of " : " of ", strong(experiment.label_of(least->spec)), ": ",
             least->spec.algorithm->takes(Key::seed) ? "a median of " : "",
             good(describe_median(least->summary, measure.counter)), '.',
             ties > 0 ? concat(' ', plural(ties, "other"), ties == 1 ? " ties." : " tie.") : "");
}

}  // namespace

std::string title_of(const Experiment& experiment) {
  const auto& algorithms = experiment.spec().algorithms;
  const Count first_seed = experiment.spec().first_seed;
  const RunSpec subject = experiment.spec().subject();
  std::string instance = subject.instance->own_title(subject);
  if (instance.empty())
    instance = experiment.spec().fragment().take(subject.problem().library.field).value_or("");
  return concat("experiment on ", instance, instance.empty() ? "" : ", ",
                algorithms.size() == 1 ? std::string(algorithms[0]->name)
                                       : plural(algorithms.size(), "algorithm"),
                ", ", plural(experiment.settings().size(), "setting"),
                first_seed == 1 ? "" : concat(", seeds from ", first_seed));
}

Sentence narrate_results(const Experiment& experiment, const Measure& measure) {
  const auto& settings = experiment.settings();
  const std::string_view halt = experiment.cancelled() ? "Cancelled"
                                : experiment.paused()  ? "Paused"
                                                       : "";
  if (experiment.runs_done() == 0)
    return halt.empty() ? say("Starting the runs…") : say(warn(halt), ", with no results to show.");
  // On the largest board, and among equals the one that does least work.
  const auto& best =
      *std::ranges::max_element(settings, {}, [&](const Experiment::Setting& setting) {
        return std::tuple(setting.summary.runs > 0 ? setting.spec.n() : 0, setting.summary.rate(),
                          -setting.summary.centre(measure.counter).mean);
      });
  Count cut_off = 0;
  Count rivals = 0;
  for (const Experiment::Setting& setting : settings) {
    cut_off += setting.summary.cut_off;
    const bool uncertain = setting.summary.rate_interval.low < setting.summary.rate_interval.high;
    rivals += &setting != &best && setting.spec.n() == best.spec.n() && uncertain &&
                      setting.summary.rate_interval.high >= best.summary.rate_interval.low
                  ? 1
                  : 0;
  }
  const Sentence opening = experiment.complete() ? say("")
                           : halt.empty()        ? say("So far: ")
                                                 : warn(halt, ", so these are part results. ");
  const Sentence limits =
      cut_off == 0 ? say("")
                   : say(' ', warn(plural(cut_off, "run")), " reached the step limit unsolved.");
  if (experiment.spec().has_one_instance())
    return say(opening, describe_least(experiment, measure), limits);
  const bool several_sizes = experiment.spec().list(Key::n).size() > 1;
  // A race is won by the cheapest of those that mostly finish it.
  if (const Experiment::Setting* least = least_work(experiment, measure.counter);
      measure.counter == &Counters::evaluations && !several_sizes && least != nullptr) {
    return say(opening, describe_least(experiment, measure), " It solved ",
               describe_rate(least->summary), '.', limits);
  }
  if (best.summary.solved == 0)
    return say(opening, "No run found a solution for N = ", grouped(best.spec.n()), '.', limits);
  return say(opening,
             several_sizes         ? "The best on the largest board is "
             : settings.size() > 1 ? "The best is "
                                   : "",
             strong(experiment.label_of(best.spec)), ": ", good(describe_rate(best.summary)),
             " solved, in a median of ", describe_median(best.summary, measure.counter), ' ',
             unit_of(measure), '.',
             rivals > 0 ? concat(' ', plural(rivals, "other"), " may solve as many.") : "", limits);
}

}  // namespace stepback
