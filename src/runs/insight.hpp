// What a solver knows beyond its board, in the terms that any problem has: variables, values and
// numbered constraints. Pictures are drawn from this, so they need not know the solver.
// It points into the machine, and lasts only until that moves on.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "core/solver.hpp"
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

  std::vector<Register> registers;
  // All of them in one, and how they are packed.
  Mask word = 0;
  std::string_view packing;

  // How many other variables would clash with a value. Set for every local search.
  std::function<int(Assignment)> conflicts;
  // Set by a search that weighs every move: the cost after one, and whether it ties for best.
  std::function<int(Assignment)> cost_after;
  std::function<bool(Assignment)> is_best;
  bool stuck = false;
  // Set by a search that keeps a list of the variables in conflict.
  std::optional<std::span<const int>> conflicted;
};

}  // namespace stepback
