// An algorithm, declared once: its names, parameters, abilities and pseudocode, and the hooks that
// start it and speak for it. entry.hpp makes one from a solver.
#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>

#include "core/foresight.hpp"
#include "runs/insight.hpp"
#include "runs/parameters.hpp"
#include "runs/prediction.hpp"
#include "timeline/machine.hpp"

namespace stepback {

class Convention;
class Judge;
struct Demands;
struct Problem;
struct RunSpec;

// Inference alone assigns nothing, and so has no tree.
enum class Family { systematic, local, inference };

struct Traits {
  Family family = Family::systematic;
  bool starts_from_position = true;
  // A student's trace can be checked against it.
  bool graded = false;
  // It tries the illegal values too, and each rejection is a step.
  bool tries_every_value = false;
  Foresight foresight = Foresight::next_variable;
  // It also strikes each value that no value of some other variable suits.
  bool keeps_arcs_consistent = false;
  // At a dead end it may go back past placements that had no part in it.
  bool jumps_back = false;
  // It works through a queue of arcs, and each is a step.
  bool queues_arcs = false;
  // It counts its evaluations of constraints.
  bool counts_checks = false;
  // It counts the whole boards whose cost it finds.
  bool counts_boards = false;
  // It has many boards at once, which it replaces a generation at a time. Its first gauge is of the
  // best, and its last is the diversity.
  bool keeps_population = false;
  // It makes a generation child by child, over many steps.
  bool breeds = false;
  // It has a temperature, and dials that can be turned in mid-run.
  bool cools = false;
  // An experiment need not give it a step limit.
  bool ends_by_itself = false;
  // Its step limit counts the moves of one attempt, not the steps of the whole run.
  bool limits_each_attempt = false;
};

// What a step did, as far as the pseudocode is concerned.
enum class Cue {
  never,
  start,
  reject,
  place,
  dead_end,
  solution,
  take_back,
  revise,
  move,
  gamble,
  restart,
  select,
  cross,
  mutate,
  first_own
};

// For a kind of step that only one algorithm takes.
constexpr Cue own_cue(int index) {
  return static_cast<Cue>(static_cast<int>(Cue::first_own) + index);
}

struct CodeLine {
  std::string_view text;
  Cue lit_by = Cue::never;
  // What it says instead while that choice is not at its first value.
  std::optional<Key> variant{};
  std::string_view variant_text{};
};

// What one of a solver's readings is. Each has a chart, and a key in the run's JSON.
struct Gauge {
  enum class Scale { from_zero, own_range, percentage };

  // Its key has _ for each space.
  std::string_view label;
  // With none, it is drawn on the chart of the one before.
  std::string_view title{};
  Scale scale = Scale::from_zero;
};

// `Guide`, in entry.hpp, says what each of these is for.
struct Hooks {
  std::unique_ptr<Machine> (*start)(const RunSpec&);
  std::optional<double> (*usual_value)(const RunSpec&, Key);
  void (*make_rival)(RunSpec&);
  Sentence (*introduce)(const RunSpec&);
  Sentence (*narrate)(const RunSpec&, const Machine&);
  Sentence (*explain_ending)(const RunSpec&, const Machine&);
  Cue (*cue)(const Machine&);
  std::string (*trace)(const RunSpec&, const Machine&);
  std::string (*path_cells)(const RunSpec&, const Event&);
  void (*report)(const RunSpec&, const Machine&, nlohmann::ordered_json&);
  Insight (*inspect)(const RunSpec&, const Machine&);
  std::vector<Topic> (*topics)(const RunSpec&, const Machine& after);
  void (*ask)(const RunSpec&, const Machine& now, const Machine& after, Prediction&);
  Sentence (*explain_slip)(const Slip&, const Machine& now);
  std::vector<std::unique_ptr<Judge>> (*own_judges)(const RunSpec&, const Convention&, Demands);
};

struct Algorithm {
  std::string_view name;
  std::string_view title;
  // One line, for a list of algorithms; and what follows the title in the sentence of step 0.
  std::string_view gist;
  std::string_view summary;
  std::vector<Key> keys;
  int largest_n = 0;
  Traits traits;
  std::vector<CodeLine> code;
  // If it has any, they are charted in place of its cost.
  std::vector<Gauge> gauges{};
  Hooks hooks{};
  const Problem* problem = nullptr;

  // Its name for a sentence, with its title where the one would not lead a reader to the other.
  std::string mention() const;
  bool takes(Key key) const;
  bool is_local() const { return traits.family == Family::local; }
};

Cue usual_cue(const Event& event);
// The line of pseudocode that the machine's last step carried out.
std::size_t current_line(const Algorithm& algorithm, const Machine& machine);

}  // namespace stepback
