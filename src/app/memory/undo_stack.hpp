// The packed snapshots that Undo and Redo lead to, for one screen.
#pragma once

#include <vector>

#include "runs/snapshot.hpp"

namespace stepback {

class UndoStack {
 public:
  // Enough to take back every cell of the largest grid.
  static constexpr std::size_t deepest = 1000;
  enum Way { undo, redo };

  UndoStack() = default;
  explicit UndoStack(const Json& record);
  // The nearest steps, as many as are quick to write after each change.
  Json record() const;

  void push(Json before);
  // Takes back the last push, whose change has come to nothing.
  void withdraw();

  bool can(Way way) const { return !steps_[way].empty(); }
  // Returns where that way leads, and makes `now` the way back.
  Json take(Way way, Json now);

 private:
  std::array<std::vector<Json>, 2> steps_;
  std::vector<Json> redo_before_push_;
};

}  // namespace stepback
