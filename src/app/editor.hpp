// A draft of the hand-placed queens or of the puzzle, with undo. It may be illegal while it is
// open.
#pragma once

#include "problems/queens/instance.hpp"
#include "problems/queens/problem.hpp"
#include "problems/queens/words.hpp"
#include "problems/sudoku/instance.hpp"
#include "problems/sudoku/problem.hpp"
#include "problems/sudoku/words.hpp"
#include "problems/table.hpp"
#include "runs/run_spec.hpp"

namespace stepback {

class Editor {
 public:
  explicit Editor(RunSpec start) : history_{std::move(start)} {}

  const RunSpec& draft() const { return history_[at_]; }
  queens::Position position() const { return queens::position_of(draft()); }

  void set_position(const queens::Position& position);
  void set_puzzle(const sudoku::Grid& puzzle);

  bool can_undo() const { return at_ > 0; }
  bool can_redo() const { return at_ + 1 < history_.size(); }
  void undo() { at_ -= can_undo() ? 1 : 0; }
  void redo() { at_ += can_redo() ? 1 : 0; }

 private:
  void push(RunSpec next);

  std::vector<RunSpec> history_;
  std::size_t at_ = 0;
};

}  // namespace stepback
