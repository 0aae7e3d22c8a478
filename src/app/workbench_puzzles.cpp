// Built-in and generated puzzles, and the verdict that follows whichever puzzle is shown.
#include "app/workbench.hpp"
#include "sudoku/examples.hpp"

namespace stepback {

bool Workbench::handle_puzzles(const Command& command) {
  if (&problem() != &sudoku::problem()) return false;
  const int index = command.index;
  switch (command.verb) {
    case Verb::load_example:
      if (index >= 0 && index < std::ssize(sudoku::examples()))
        set_puzzle(sudoku::examples()[index].grid);
      break;
    case Verb::generate_puzzle:
      if (index < 0 || index >= std::ssize(sudoku::level_names)) break;
      generator_ = sudoku::Generator(static_cast<int>(std::clamp(command.number, 0.0, 99.0)),
                                     static_cast<sudoku::Level>(index), fresh_seed(0));
      quiz_.reset();
      player_.pause();
      break;
    case Verb::extend_verdict:
      if (verdict() != nullptr)
        verdict_->allow_more(
            std::max(verdict_->counters().steps, sudoku::FastSolver::usual_budget));
      break;
    default: return false;
  }
  return true;
}

bool Workbench::needs_verdict() const {
  return &problem() == &sudoku::problem() && verdict() == nullptr && !describe_clash(puzzle());
}

void Workbench::work_on_puzzles(const OutOfTime& out_of_time) {
  if (generator_) {
    if (const auto made = generator_->work(out_of_time)) set_puzzle(*made);
  } else if (needs_verdict()) {
    // The app's budget is the smaller, since nobody asked for this work.
    verdict_.emplace(puzzle(), sudoku::FastSolver::usual_budget / 4);
  }
  if (verdict() != nullptr && !generator_) verdict_->work(out_of_time);
}

}  // namespace stepback
