#pragma once

#include <optional>

#include "queens/search.hpp"

namespace stepback::queens {

// Fills rows in order and runs AC-3 after each placement. A placement only fixes its own row:
// every square that another row loses is lost in a revision, and each of those is a step.
class ArcConsistency : public Search {
 public:
  explicit ArcConsistency(const SearchOptions& options);

  Event step();
  Count step_effort() const { return 60 + 12 * size(); }
  std::size_t heap_bytes() const;

  Mask domain(int row) const { return domains_[row]; }

 private:
  struct Arc {
    std::uint8_t row;
    std::uint8_t support;
  };
  struct Undo {
    Mask domain;
    std::int16_t row;
    std::int16_t depth;
  };

  Event place_next();
  Event undo_placement();
  std::optional<Event> revise_until_change();
  Mask unsupported(Arc arc) const;
  void narrow(int row, Mask domain);
  void enqueue_arcs_into(int support, Mask rows);

  std::vector<Mask> domains_;
  std::vector<Undo> trail_;
  // First in, first out: the arcs from queue_head_ on. An arc waits in it at most once.
  std::vector<Arc> queue_;
  std::size_t queue_head_ = 0;
  std::vector<Mask> waiting_;  // for each support, the rows queued against it
};

}  // namespace stepback::queens
