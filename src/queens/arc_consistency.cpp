#include "queens/arc_consistency.hpp"

#include <algorithm>
#include <cstdlib>

namespace stepback::queens {

ArcConsistency::ArcConsistency(const SearchOptions& options) : Search(options), waiting_(size()) {
  for (int row = 0; row < size(); ++row) {
    domains_.push_back(board[row] == none ? free_squares(row) : bit(board[row]));
  }
  if (!complete()) top() = {domain(lowest(open_rows())), lowest(open_rows())};
  begin();
}

std::size_t ArcConsistency::heap_bytes() const {
  return Search::heap_bytes() + bytes_of(domains_) + bytes_of(trail_) + bytes_of(queue_) +
         bytes_of(waiting_);
}

Event ArcConsistency::step() {
  if (!queue_.empty()) {
    const std::optional<Event> revision = revise_until_change();
    if (revision && revision->outcome == Outcome::open) return conclude(*revision);
    queue_.clear();
    queue_head_ = 0;
    std::ranges::fill(waiting_, 0);
    if (revision) return conclude(*revision);
    top().untried = domain(top().variable);
  }
  return conclude(top().untried == 0 ? undo_placement() : place_next());
}

Event ArcConsistency::place_next() {
  Event event = place(choose_column([this](int row) { return domain(row); }));
  narrow(event.variable, bit(event.value));
  for (const int row : members(open_rows())) {
    // Only hand-placed queens can empty a row without a revision.
    if (domain(row) != 0) continue;
    mark_dead_end(event, row);
    return event;
  }
  if (!complete()) top().variable = lowest(open_rows());
  enqueue_arcs_into(event.variable, open_rows());
  return event;
}

Event ArcConsistency::undo_placement() {
  for (; !trail_.empty() && trail_.back().depth == depth; trail_.pop_back()) {
    domains_[trail_.back().row] = trail_.back().domain;
  }
  return take_back();
}

std::optional<Event> ArcConsistency::revise_until_change() {
  while (queue_head_ < queue_.size()) {
    const Arc arc = queue_[queue_head_++];
    waiting_[arc.support] &= ~bit(arc.row);
    const Mask removed = unsupported(arc);
    if (removed == 0) continue;
    narrow(arc.row, domain(arc.row) & ~removed);
    Event event{
        .action = Action::revise, .variable = arc.row, .other = arc.support, .removed = removed};
    if (domain(arc.row) == 0) {
      mark_dead_end(event, arc.row);
    } else {
      enqueue_arcs_into(arc.row, open_rows() & ~bit(arc.row) & ~bit(arc.support));
    }
    return event;
  }
  return {};
}

// A square has no support if every square left in the other row attacks it.
Mask ArcConsistency::unsupported(Arc arc) const {
  Mask doomed = domain(arc.row);
  for (const int column : members(domain(arc.support))) {
    doomed &= attacked_from(column, std::abs(arc.row - arc.support));
    if (doomed == 0) break;
  }
  return doomed;
}

void ArcConsistency::narrow(int row, Mask domain) {
  trail_.push_back(
      {domains_[row], static_cast<std::int16_t>(row), static_cast<std::int16_t>(depth)});
  domains_[row] = domain;
}

void ArcConsistency::enqueue_arcs_into(int support, Mask rows) {
  for (const int row : members(rows & ~waiting_[support])) {
    queue_.push_back({static_cast<std::uint8_t>(row), static_cast<std::uint8_t>(support)});
  }
  waiting_[support] |= rows;
}

}  // namespace stepback::queens
