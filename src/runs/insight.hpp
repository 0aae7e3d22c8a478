// What a solver knows beyond its board, in the terms that any problem has: variables, values and
// numbered constraints. Pictures are drawn from this, so they need not know the solver.
// It points into the machine, and lasts only until that moves on.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "core/population.hpp"
#include "core/propagation.hpp"
#include "runs/sentence.hpp"

namespace stepback {

struct Insight {
  // The constraint that forced the last step. If it confined `value` to where it meets another
  // constraint, that one is `crossing`.
  struct Inference {
    int constraint = none;
    int crossing = none;
    int value = none;
  };

  // A bit for each value of the next variable, as the solver itself keeps them.
  struct Register {
    std::string_view name;
    Mask bits;
    int shift = 0;  // how far its bits move with each placement
    bool marks_free = false;
  };

  // For each variable, the values that it has left, and those that the last step took.
  std::vector<Mask> domains;
  std::vector<Mask> struck;
  Inference inference;
  // The constraint in which some value has no place left.
  int starved = none;
  std::function<Sentence(int variable)> explain;

  // The assignments that stand, in the order made; and every loss in force, oldest first.
  std::vector<Assignment> assigned;
  std::span<const Loss> losses;
  // Why a variable lacks a value: which constraint struck it, and when.
  std::function<Sentence(Assignment)> explain_loss;
  // The arcs that wait, of which the last step added the last `appended`; and the one it took.
  std::span<const Arc> queue;
  int appended = 0;
  std::optional<Arc> arc;
  // The variables blamed for what the last step's variable, or the one that ran out, could not be.
  std::vector<int> blamed;
  // The constraints that a local search's board breaks.
  std::vector<int> broken;

  std::vector<Register> registers;
  // All of them in one, and how they are packed.
  Mask word = 0;
  std::string_view packing;

  // How many other variables would clash with a value. Set for every local search of one board.
  std::function<int(Assignment)> conflicts;
  // Set by a search that weighs every move: the cost after one, and whether it ties for best.
  std::function<int(Assignment)> cost_after;
  std::function<bool(Assignment)> is_best;
  bool stuck = false;
  // Set by one that remembers which moves it has refused from this board.
  std::function<bool(Assignment)> was_refused;
  // Set by a search that keeps a list of the variables in conflict.
  std::optional<std::span<const int>> conflicted;

  // Set by a search with many boards: the generation that stands, and its number. Once a step has
  // been taken, one that breeds sets `mating`, and any other the generation before.
  const Population* population = nullptr;
  Count generation = 0;
  const Population* parents = nullptr;
  const Mating* mating = nullptr;
  // If boards are judged by fitness, it is this less their cost.
  std::optional<int> full_fitness;
};

}  // namespace stepback
