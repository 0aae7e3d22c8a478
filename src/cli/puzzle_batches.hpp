// Solves and prints the puzzles of a file, in their order, on any number of threads.
#pragma once

#include "cli/in_order.hpp"
#include "cli/run.hpp"
#include "sudoku/reading/grid_maker.hpp"

namespace stepback::cli {

// What the flags ask to be done with each puzzle.
struct Treatment {
  Presentation presentation;
  std::optional<RunSpec> watched;  // none for `fast`
  Count budget;
};

// The quick puzzles go in batches, or handing them to a thread would take longer than solving them.
class PuzzleBatches {
 public:
  PuzzleBatches(Treatment treatment, int threads)
      : treatment_(std::move(treatment)), in_order_(threads) {}

  void take(sudoku::Reading&& reading);
  void take_notice(std::string notice);
  // Prints all so far, and gives the worst status of any puzzle.
  ExitStatus catch_up();

 private:
  struct Numbered {
    Numbered(sudoku::Reading&& taken, Count puzzles) : reading(std::move(taken)), number(puzzles) {}

    sudoku::Reading reading;
    Count number;  // among those that are puzzles
  };

  void send();
  ExitStatus solve(const Numbered& puzzle, Presentation& presentation) const;

  Treatment treatment_;
  Count puzzles_ = 0;
  std::vector<Numbered> batch_;
  InOrder in_order_;
};

}  // namespace stepback::cli
