#pragma once
// What an experiment runs: every combination of its lists, for each algorithm, with the same seeds.

#include <array>
#include <vector>

#include "runs/fragment.hpp"
#include "runs/run_spec.hpp"

namespace stepback {

struct ExperimentSpec {
  static constexpr std::size_t most_settings = 1000;
  static constexpr Count most_runs = 1'000'000;  // in all
  // For the searches that have no end of their own in sight.
  static constexpr double usual_step_limit = 10'000'000;

  std::vector<const Algorithm*> algorithms;
  std::shared_ptr<const Instance> instance;
  std::array<std::vector<double>, key_count> lists;  // empty for the default
  Count runs = 200;
  Count first_seed = 1;

  // With no algorithm, it is the usual annealing assignment; or for a model, each systematic search
  // in each order of variables. Throws InputError.
  static ExperimentSpec take(Fragment& fields);
  Fragment fragment() const;

  // The instance, with the first algorithm.
  RunSpec subject() const { return {algorithms.front(), instance}; }
  const Problem& problem() const { return *algorithms.front()->problem; }
  // It sets searches side by side on one instance, where the others can vary N.
  bool has_one_instance() const { return !takes(Key::n); }

  bool counts_boards() const;
  // Where a step means different things to its settings, their work is given in boards evaluated.
  bool needs_fair_measure() const {
    return counts_boards() && (algorithms.size() > 1 || algorithms[0]->traits.keeps_population ||
                               list(Key::neighbours).size() > 1);
  }

  std::vector<double>& list(Key key) { return lists[static_cast<std::size_t>(key)]; }
  const std::vector<double>& list(Key key) const { return lists[static_cast<std::size_t>(key)]; }
  // "1,10,100" for a link, and "1, 10, 100" for people, who may take a bare comma for part of a
  // number.
  std::string list_text(Key key, std::string_view between = ", ") const;
  bool takes(Key key) const;
  // The parameters with more than one value, the last changing fastest in settings().
  std::vector<Key> varied(const Algorithm& algorithm) const;

  // Throws InputError if there are too many, or one cannot be run.
  std::vector<RunSpec> settings() const;
  // An algorithm with no randomness is run once.
  Count runs_of(const RunSpec& setting) const {
    return setting.algorithm->takes(Key::seed) ? runs : 1;
  }
  RunSpec run(RunSpec setting, Count index) const;
};

// Values between commas; a whole number may be a range, as in 4..12. Throws InputError.
std::vector<double> parse_list(Key key, std::string_view text);

}  // namespace stepback
