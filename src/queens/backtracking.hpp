#pragma once

#include "queens/search.hpp"

namespace stepback::queens {

// Tries every square of a row in turn, and rejects it if a queen attacks it.
class Backtracking : public Search {
 public:
  explicit Backtracking(const SearchOptions& options);

  Event step();
  static Count step_effort() { return 5; }

  // Most steps are rejections. This takes a whole run of them at once, provided that it is shorter
  // than `room`, so that an ordinary step always follows and reports what happened.
  void skip_ahead(Count room);

 private:
  void open_next_row();
};

}  // namespace stepback::queens
