#include "sudoku/fast.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "sudoku/bands/usable_searches.hpp"

namespace stepback::sudoku {

bool FastSolver::work(const OutOfTime& out_of_time) {
  if (puzzle_.box == 3 && !std::exchange(tried_bands_, true)) try_bands();
  while (working()) {
    if (!learner_) learner_.emplace(puzzle_);
    const LearningSearch::Result result = learner_->advance(counters_);
    counters_.tries = counters_.placements;
    counters_.steps = counters_.placements + counters_.backtracks;
    settled_ = result == LearningSearch::Result::exhausted;
    if (result == LearningSearch::Result::solution) {
      take_solution(learner_->solution());
      learner_->exclude_solution();
    }
    if (counters_.steps % 8 == 0 && out_of_time()) break;
  }
  if (settled_) learner_.reset();
  return !working();
}

void FastSolver::try_bands() {
  // It cannot be interrupted, and a grid that needs more is better served by learning.
  constexpr Count most_guesses = 1000;
  static BandSearch* const quickest = usable_band_searches().back();
  NineByNine givens{};
  std::copy_n(puzzle_.cells.begin(), 81, givens.cells);
  const BandResult result = quickest(givens, std::min(most_guesses, budget_ / 2));
  counters_.tries = counters_.placements = result.guesses;
  counters_.backtracks = result.backtracks;
  counters_.steps = result.guesses + result.backtracks;
  solutions_.reserve(2);
  for (const NineByNine& solution : std::span(result.solutions, result.found))
    solutions_.emplace_back(solution.cells, solution.cells + 81);
  settled_ = result.settled;
}

void FastSolver::take_solution(Board solution) {
  if (solutions_.empty() || solutions_[0] != solution) solutions_.push_back(std::move(solution));
  settled_ = solutions_.size() == 2;
}

Status FastSolver::status() const {
  if (working()) return Status::running;
  if (!solutions_.empty()) return Status::solved;
  return settled_ ? Status::no_solution : Status::gave_up;
}

std::optional<bool> FastSolver::unique() const {
  return settled_ ? std::optional(solutions_.size() == 1) : std::nullopt;
}

}  // namespace stepback::sudoku
