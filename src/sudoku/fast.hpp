// The `fast` solver: not for watching, only for the verdict.
#pragma once

#include <optional>

#include "core/deadline.hpp"
#include "sudoku/learning_search.hpp"

namespace stepback::sudoku {

class FastSolver {
 public:
  // A step is one guess or one dead end. This many take some seconds on a hard 25×25 grid.
  static constexpr Count usual_budget = 200'000;

  // The givens must not clash.
  FastSolver(Grid puzzle, Count budget) : puzzle_(std::move(puzzle)), budget_(budget) {}

  // True once it is settled or its budget is spent.
  bool work(const OutOfTime& out_of_time);
  bool working() const { return !settled_ && counters_.steps < budget_; }
  // Goes on from where it gave up.
  void allow_more(Count steps) { budget_ += steps; }

  const Grid& puzzle() const { return puzzle_; }
  // Whether `solutions` is the verdict: none, one, or two of several.
  bool settled() const { return settled_; }
  const std::vector<Board>& solutions() const { return solutions_; }
  const Counters& counters() const { return counters_; }
  Status status() const;
  std::optional<bool> unique() const;

 private:
  void try_bands();
  void take_solution(Board solution);

  Grid puzzle_;
  Count budget_;
  bool tried_bands_ = false;
  bool settled_ = false;
  std::optional<LearningSearch> learner_;
  std::vector<Board> solutions_;
  Counters counters_;
};

}  // namespace stepback::sudoku
