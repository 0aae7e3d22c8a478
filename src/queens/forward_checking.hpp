#pragma once

#include "core/foresight.hpp"
#include "queens/search.hpp"

namespace stepback::queens {

// Tries only free squares: forward-next-row, forward-checking and mrv.
class ForwardChecking : public Search {
 public:
  ForwardChecking(const SearchOptions& options, Foresight foresight);

  Event step();
  Count step_effort() const { return 20 + 2 * size(); }

 private:
  void open_next_row();
  int emptied_row() const;

  Foresight foresight_;
};

}  // namespace stepback::queens
