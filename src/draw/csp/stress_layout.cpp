#include "draw/csp/stress_layout.hpp"

#include "core/sorting.hpp"

namespace stepback::draw {
namespace {

constexpr int unreached = 1 << 20;
constexpr float least_boldness = 0.02F;
constexpr Point cell_gap{26, 34};

// The boxes in order of a measure from 0 to 1.
std::vector<int> in_order_of(const std::vector<float>& measures) {
  std::vector<std::uint64_t> keys(measures.size());
  for (std::size_t box = 0; box < keys.size(); ++box)
    keys[box] = static_cast<std::uint64_t>(measures[box] * 1e7F) << 32U | box;
  heap_sort(keys);
  std::vector<int> boxes(keys.size());
  for (std::size_t rank = 0; rank < keys.size(); ++rank)
    boxes[rank] = static_cast<int>(keys[rank] & 0xFFFFFU);
  return boxes;
}

// Brings one coordinate between 0 and 1, and most of the way to an even spread.
void even_out(std::vector<Point>& places, float Point::* axis, float low, float span) {
  std::vector<float> shares(places.size());
  for (std::size_t box = 0; box < places.size(); ++box)
    shares[box] = (places[box].*axis - low) / span;
  float rank = 0;
  for (const int box : in_order_of(shares))
    places[box].*axis = 0.25F * shares[box] + 0.75F * rank++ / static_cast<float>(places.size());
}

}  // namespace

StressLayout::StressLayout(const LayoutSketch& sketch, int seed)
    : sketch_(sketch),
      random_(seed),
      places_(sketch.size()),
      wanted_pivots_(std::min(sketch.size(), std::max(24, 30'000 / sketch.size()))),
      to_nearest_pivot_(sketch.size(), unreached) {
  for (Point& place : places_)
    place = {static_cast<float>(random_.unit()), static_cast<float>(random_.unit())};
}

int StressLayout::step() {
  if (std::ssize(pivots_) < wanted_pivots_) return measure_from_a_pivot();
  if (boldness_ > least_boldness) return relax_a_box();
  if (taken_.empty()) make_grid();
  return settle_a_box();
}

// Each pivot is the box furthest from those before it.
int StressLayout::measure_from_a_pivot() {
  const auto pivot =
      static_cast<int>(std::ranges::max_element(to_nearest_pivot_) - to_nearest_pivot_.begin());
  pivots_.push_back(pivot);
  std::vector<int>& hops = hops_.emplace_back(sketch_.size(), unreached);
  hops[pivot] = 0;
  std::vector<int> reached{pivot};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const int box = reached[next];
    to_nearest_pivot_[box] = std::min(to_nearest_pivot_[box], hops[box]);
    for (const int link : sketch_.links_of[box]) {
      const int other = sketch_.links[link].other(box);
      if (hops[other] != unreached) continue;
      hops[other] = hops[box] + 1;
      reached.push_back(other);
    }
  }
  const auto furthest = static_cast<float>(hops[reached.back()]);
  boldness_ = std::max(boldness_, furthest * furthest);
  return 2 * sketch_.size() + 2 * static_cast<int>(sketch_.links.size());
}

// Stochastic gradient descent, whose steps shrink after each sweep.
int StressLayout::relax_a_box() {
  const int box = relaxed_++ % sketch_.size();
  const float share = static_cast<float>(sketch_.size()) / static_cast<float>(wanted_pivots_);
  for (int turn = 0; turn < wanted_pivots_; ++turn) {
    const int pivot = random_.below(wanted_pivots_);
    const auto hops = static_cast<float>(hops_[pivot][box]);
    if (hops > 1) pull(box, pivots_[pivot], hops, share / (hops * hops));
  }
  const std::vector<int>& links = sketch_.links_of[box];
  const int pulls = std::min(static_cast<int>(links.size()), 24);
  for (int turn = 0; turn < pulls; ++turn) {
    const int link = links[(relaxed_ + turn) % links.size()];
    pull(box, sketch_.links[link].other(box), 1, 1);
  }
  if (box == sketch_.size() - 1) boldness_ *= 0.8F;
  return 5 * (wanted_pivots_ + pulls);
}

void StressLayout::pull(int box, int other, float distance, float weight) {
  const Point apart = places_[other] - places_[box];
  const float length = std::max(apart.length(), 1e-4F);
  const float share = std::min(weight * boldness_, 1.0F) / 2;
  places_[box] = places_[box] + apart * (share * (length - distance) / length);
}

// The grid has cells to spare: more for a stringy graph, whose shape would be lost in a crowd.
void StressLayout::make_grid() {
  cell_ = largest_of(sketch_.sizes) + cell_gap;
  const auto count = static_cast<float>(sketch_.size());
  const Rect bounds = bounds_round(places_).inset(-0.01F);
  const float cells = std::clamp(bounds.w * bounds.h * 1.5F, 1.5F * count, 2 * count);
  const float height = std::sqrt(cells * cell_.x * cell_.y / usual_aspect);
  columns_ = static_cast<int>(height * usual_aspect / cell_.x) + 1;
  rows_ = static_cast<int>(height / cell_.y) + 1;
  taken_.assign(rows_ * columns_, 0);
  even_out(places_, &Point::x, bounds.x, bounds.w);
  even_out(places_, &Point::y, bounds.y, bounds.h);
  std::vector<float> distances(places_.size());
  for (int box = 0; box < sketch_.size(); ++box) {
    distances[box] = (places_[box] - Point{0.5F, 0.5F}).length();
    places_[box] = scaled(places_[box], cell_centre(rows_ - 1, columns_ - 1));
  }
  from_the_middle_ = in_order_of(distances);
}

// Rows are staggered like bricks, so that fewer links run through a third box.
Point StressLayout::cell_centre(int row, int column) const {
  return scaled({static_cast<float>(column) + (row % 2 == 0 ? 0 : 0.5F), static_cast<float>(row)},
                cell_);
}

int StressLayout::settle_a_box() {
  Point& place = places_[from_the_middle_[settled_++]];
  const int row = static_cast<int>(place.y / cell_.y);
  const int column = static_cast<int>(place.x / cell_.x);
  int best = -1;
  float nearest = 0;
  int work = 0;
  for (int reach = 2; best < 0; reach *= 2) {
    for (int down = std::max(0, row - reach); down < std::min(rows_, row + reach + 1); ++down) {
      const int end = std::min(columns_, column + reach + 1);
      for (int across = std::max(0, column - reach); across < end; ++across, ++work) {
        if (taken_[down * columns_ + across] != 0) continue;
        const float distance = (cell_centre(down, across) - place).length();
        if (best >= 0 && distance >= nearest) continue;
        best = down * columns_ + across;
        nearest = distance;
      }
    }
  }
  taken_[best] = 1;
  place = cell_centre(best / columns_, best % columns_);
  return work;
}

}  // namespace stepback::draw
