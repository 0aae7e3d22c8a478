#include "draw/csp/untangler.hpp"

#include <array>

namespace stepback::draw {
namespace {

// Against a link of one cell's length, which costs 1.
constexpr float crossing_cost = 3;
constexpr float piercing_cost = 15;
constexpr float crowded_label_cost = 4;
// A larger graph cannot spare the room for labels.
constexpr int most_roomy_boxes = 14;
// Even a phone has this area, so there is no gain in a smaller picture.
constexpr float least_room = 500 * 320;
constexpr float first_temperature = 7;

float squared(float number) { return number * number; }

}  // namespace

Untangler::Untangler(const LayoutSketch& sketch, std::span<const Point> start, int seed, int work)
    : sketch_(sketch),
      random_(seed),
      places_(start.begin(), start.end()),
      bodies_(sketch.rings),
      body_of_(sketch.size(), -1),
      gap_(sketch.size() <= most_roomy_boxes ? Point{30, 32} : Point{22, 24}),
      cell_(largest_of(sketch.sizes) + gap_),
      lattice_(cell_ * 0.25F) {
  const Point middle = bounds_round(places_).centre();
  for (Point& place : places_) place = place - middle;
  for (const auto& link : sketch.links) {
    if (!link.in_ring) links_.push_back(link);
  }
  for (int body = 0; body < std::ssize(bodies_); ++body) {
    for (const int box : bodies_[body]) body_of_[box] = body;
  }
  float area = 0;
  for (int box = 0; box < sketch.size(); ++box) {
    area += (sketch.sizes[box].x + gap_.x) * (sketch.sizes[box].y + gap_.y);
    if (body_of_[box] >= 0) continue;
    body_of_[box] = static_cast<int>(bodies_.size());
    bodies_.push_back({box});
  }
  half_room_ =
      Point{usual_aspect, 1} * (std::sqrt(std::max(area * 1.3F, least_room) / usual_aspect) / 2);

  for (int body = 0; body < std::ssize(bodies_); ++body) {
    const std::vector<int>& boxes = bodies_[body];
    std::vector<Point> sizes(boxes.size());
    for (std::size_t index = 0; index < boxes.size(); ++index)
      sizes[index] = sketch.sizes[boxes[index]];
    sizes.assign(boxes.size(), largest_of(sizes));  // any two may change places
    const std::vector<Point> ring = ring_places(sizes, gap_ * 0.6F);
    const Point at = places_[boxes[0]];
    const Point centre =
        scaled({std::floor(at.x / lattice_.x), std::floor(at.y / lattice_.y)}, lattice_);
    for (std::size_t index = 0; index < boxes.size(); ++index)
      places_[boxes[index]] = centre + ring[index];
    while (!std::ranges::all_of(boxes, [&](int box) { return is_clear(box, body); }))
      shift(boxes, random_hop(3));
  }
  const auto links = static_cast<int>(links_.size());
  work_a_move_ = 3 * (sketch.size() + links) * (2 + 2 * links / sketch.size());
  moves_ = std::min(work / work_a_move_, 500 * sketch.size());
}

void Untangler::shift(std::span<const int> boxes, Point by) {
  for (const int box : boxes) places_[box] = places_[box] + by;
}

Point Untangler::random_hop(int reach) {
  const auto across = static_cast<float>(random_.below(2 * reach + 1) - reach);
  const auto down = static_cast<float>(random_.below(2 * reach + 1) - reach);
  return scaled({across, down}, lattice_);
}

bool Untangler::is_clear(int box, int bodies) const {
  const auto rings = static_cast<int>(sketch_.rings.size());
  const int own = body_of_[box];
  for (int other = 0; other < sketch_.size(); ++other) {
    if (body_of_[other] == own || body_of_[other] >= bodies) continue;
    const Point apart = places_[box] - places_[other];
    // Two rings keep further apart, or they would look like one.
    const Point needed = (sketch_.sizes[box] + sketch_.sizes[other]) * 0.5F +
                         gap_ * (own < rings && body_of_[other] < rings ? 1.25F : 0.99F);
    if (std::abs(apart.x) < needed.x && std::abs(apart.y) < needed.y) return false;
  }
  return true;
}

Rect Untangler::near(int box) const {
  return Rect::around(places_[box], sketch_.sizes[box].x + 18, sketch_.sizes[box].y + 18);
}

float Untangler::cost_of_link(const LayoutSketch::Link& link) const {
  const Point from = places_[link.from];
  const Point to = places_[link.to];
  const Point apart = to - from;
  const float length = scaled(apart, {1 / cell_.x, 1 / cell_.y}).length();
  float cost = length * std::sqrt(length);
  const bool labelled = link.label.x > 0 && sketch_.size() <= most_roomy_boxes;
  const Rect label = Rect::around(from + apart * 0.5F, link.label.x + 12, link.label.y + 12);
  bool crowded = false;
  for (int box = 0; box < sketch_.size(); ++box) {
    const Rect own = near(box);
    if (box != link.from && box != link.to && segment_meets(from, to, own)) cost += piercing_cost;
    crowded = crowded || (labelled && !own.clipped_to(label).empty());
  }
  for (const auto& other : links_) {
    if (&other == &link) continue;
    if (segments_cross(from, to, places_[other.from], places_[other.to])) cost += crossing_cost;
    crowded = crowded || (labelled && segment_meets(places_[other.from], places_[other.to], label));
  }
  if (crowded) cost += crowded_label_cost;
  return cost;
}

float Untangler::cost_of(int box) const {
  const Point at = places_[box];
  float cost = 2 * (squared(squared(at.x / half_room_.x)) + squared(squared(at.y / half_room_.y)));
  const Rect own = near(box);
  for (const auto& link : links_) {
    if (link.from == box || link.to == box) {
      cost += cost_of_link(link);
    } else if (segment_meets(places_[link.from], places_[link.to], own)) {
      cost += piercing_cost;
    }
  }
  return cost;
}

float Untangler::cost_of(std::span<const int> boxes) const {
  float cost = 0;
  for (const int box : boxes) cost += cost_of(box);
  return cost;
}

float Untangler::total_cost() const {
  float cost = 0;
  for (const std::vector<int>& body : bodies_) cost += cost_of(body);
  return cost;
}

// Tries to move a body, or to swap two boxes.
int Untangler::step() {
  const float heat = 1 - static_cast<float>(++moved_) / static_cast<float>(moves_);
  const float allowance = first_temperature * heat * heat * static_cast<float>(random_.unit());
  const int box = random_.below(sketch_.size());
  const std::vector<int>& body = bodies_[body_of_[box]];
  const bool in_ring = body.size() > 1;
  const bool swaps = random_.below(4) < (in_ring ? 2 : 1);
  const int other =
      in_ring ? body[random_.below(static_cast<int>(body.size()))] : random_.below(sketch_.size());
  if (swaps && !in_ring && bodies_[body_of_[other]].size() > 1) return 1;
  const std::array pair{box, other};
  const std::span<const int> boxes = swaps ? std::span<const int>(pair) : body;
  const Point hop = random_hop(random_.below(2) == 0 ? 1 : in_ring ? 16 : 8);
  const auto change = [&](float way) {
    swaps ? std::swap(places_[box], places_[other]) : shift(boxes, hop * way);
  };
  change(1);
  const bool clear = std::ranges::all_of(
      boxes, [&](int moved) { return is_clear(moved, static_cast<int>(bodies_.size())); });
  const float after = clear ? cost_of(boxes) : 0;
  change(-1);
  if (!clear) return sketch_.size();
  if (after < cost_of(boxes) + allowance) change(1);
  return work_a_move_;
}

}  // namespace stepback::draw
