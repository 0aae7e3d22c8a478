// A draft of an instance, with undo. It may be illegal while it is open.
#pragma once

#include "runs/run_spec.hpp"

namespace stepback {

class Editor {
 public:
  explicit Editor(RunSpec start) : history_{std::move(start)} {}

  const RunSpec& draft() const { return history_[at_]; }
  void revise(RunSpec next);

  bool can_undo() const { return at_ > 0; }
  bool can_redo() const { return at_ + 1 < history_.size(); }
  void undo() { at_ -= can_undo() ? 1 : 0; }
  void redo() { at_ += can_redo() ? 1 : 0; }

 private:
  std::vector<RunSpec> history_;
  std::size_t at_ = 0;
};

}  // namespace stepback
