#include "draw/csp/diagram_view.hpp"

#include "draw/csp/layout_sketch.hpp"

namespace stepback::draw {
namespace {

// For the rings round cards, and the tags above them.
constexpr Point frame_margin{9, 13};
constexpr float largest_scale = 1.6F;
constexpr float most_stretch = 1.8F;
constexpr std::size_t most_pointed_constraints = 20'000;

float scale_to_fit(Point room, Point size) {
  return std::clamp(std::min(room.x / std::max(size.x, 1.0F), room.y / std::max(size.y, 1.0F)),
                    0.001F, largest_scale);
}

float distance_to_segment(Point point, Point from, Point to) {
  const Point along = to - from;
  const Point off = point - from;
  const float share =
      (off.x * along.x + off.y * along.y) / std::max(along.x * along.x + along.y * along.y, 1e-6F);
  return (off - along * std::clamp(share, 0.0F, 1.0F)).length();
}

}  // namespace

DiagramFit::DiagramFit(const Diagram& diagram, Point frame) : frame_(frame) {
  const Rect centres = diagram.centres;
  const Rect bounds = diagram.bounds;
  const float side = std::max({centres.w, centres.h, 100.0F});
  square_ = Rect::around(centres.centre(), side, side);
  const Point room = frame - frame_margin * 2;
  scale_ = scale_to_fit(room, {bounds.w, bounds.h});
  if (diagram.kind != Diagram::Kind::graph) {
    stretch_ = {scale_, scale_};
    if (diagram.kind == Diagram::Kind::map) {
      // A map is still itself when a little wider. Where they can, cards leave more of it in view.
      stretch_.x = std::clamp(room.x / bounds.w, scale_, scale_ * 1.2F);
      scale_ = std::min(scale_, std::max(0.75F, scale_ * 0.84F));
    }
    origin_ = frame * 0.5F - scaled(bounds.centre(), stretch_);
    return;
  }
  Point span{centres.w, centres.h};
  Point overhang = Point{bounds.w, bounds.h} - span;
  Point middle = centres.centre();
  Point offset = bounds.centre() - middle;
  Point factor{1, 1};
  if (diagram.turned.x > 0) {
    Point card;
    for (const Diagram::Spot& spot : diagram.spots)
      card = largest_of(std::array{card, spot.shape.size});
    const Point upright = scaled({span.y, span.x}, diagram.turned);
    const float scale = scale_to_fit(room, upright + card);
    turns_ = scale_ < 0.65F && scale > scale_ * 1.25F;
    if (turns_) {
      scale_ = scale;
      span = upright;
      overhang = card;
      middle = {middle.y, middle.x};
      offset = {};
      factor = diagram.turned;
    }
  }
  // Cards keep their shape, but the gaps between them grow into any room that is left.
  const auto stretch = [&](float length, float spread) {
    return std::clamp(length / std::max(spread, 1.0F), scale_, scale_ * most_stretch);
  };
  const Point free = room - overhang * scale_;
  stretch_ = scaled({stretch(free.x, span.x), stretch(free.y, span.y)}, factor);
  origin_ = frame * 0.5F - scaled(middle, stretch_) - offset * scale_;
}

Point DiagramFit::place_of(Point in_diagram) const {
  const Point at =
      origin_ + scaled(turns_ ? Point{in_diagram.y, in_diagram.x} : in_diagram, stretch_);
  return {at.x / frame_.x, at.y / frame_.y};
}

Point DiagramFit::place_of(csp::Pin pin) const {
  return place_of(Point{square_.x, square_.y} +
                  Point{static_cast<float>(pin.x), static_cast<float>(pin.y)} * (square_.w / 1000));
}

csp::Pin DiagramFit::pin_at(int variable, Point place) const {
  Point at = scaled(scaled(place, frame_) - origin_, {1 / stretch_.x, 1 / stretch_.y});
  if (turns_) at = {at.y, at.x};
  at = (at - Point{square_.x, square_.y}) * (1000 / square_.w);
  return {variable, static_cast<int>(std::floor(at.x + 0.5F)),
          static_cast<int>(std::floor(at.y + 0.5F))};
}

Point kept_in_frame(Point place, Point card, Point frame) {
  const float across = std::min(0.5F, (card.x / 2 + 4) / frame.x);
  const float down = std::min(0.5F, (card.y / 2 + 4) / frame.y);
  return {std::clamp(place.x, across, 1 - across), std::clamp(place.y, down, 1 - down)};
}

Arrangement arrange(const Diagram& diagram, Point frame, std::span<const csp::Pin> pins) {
  const DiagramFit fit(diagram, frame);
  Arrangement arrangement{{}, fit.scale()};
  arrangement.places.reserve(diagram.spots.size());
  for (const Diagram::Spot& spot : diagram.spots)
    arrangement.places.push_back(fit.place_of(spot.at));
  if (diagram.kind == Diagram::Kind::sum) return arrangement;
  for (const csp::Pin pin : pins) {
    arrangement.places[pin.variable] = kept_in_frame(
        fit.place_of(pin), diagram.spots[pin.variable].shape.size * fit.scale(), frame);
  }
  return arrangement;
}

Point edge_towards(Rect box, Point towards) {
  const Point way = towards - box.centre();
  const float share = std::max({std::abs(way.x) * 2 / box.w, std::abs(way.y) * 2 / box.h, 1.0F});
  return box.centre() + way * (1 / share);
}

Rect DiagramView::within_frame(Rect rect) const {
  rect.w = std::min(rect.w, frame.w);
  rect.x = std::max(frame.x, std::min(rect.x, frame.right() - rect.w));
  rect.y = std::max(frame.y, std::min(rect.y, frame.bottom() - rect.h));
  return rect;
}

Point DiagramView::on_screen(Point place) const {
  return {frame.x + frame.w * static_cast<float>(0.5 + (place.x - camera.x) * camera.zoom),
          frame.y + frame.h * static_cast<float>(0.5 + (place.y - camera.y) * camera.zoom)};
}

Point DiagramView::place_at(Point point) const {
  const Point off = point - frame.centre();
  return {static_cast<float>(camera.x + off.x / frame.w / camera.zoom),
          static_cast<float>(camera.y + off.y / frame.h / camera.zoom)};
}

Point DiagramView::backdrop(Point in_diagram) const {
  return on_screen(DiagramFit(diagram, {frame.w, frame.h}).place_of(in_diagram));
}

Rect DiagramView::rect_of(int spot) const {
  const Point size = diagram.spots[spot].shape.size * scale();
  return Rect::around(centre_of(spot), size.x, size.y);
}

Point DiagramView::middle_of(int constraint) const {
  if (!diagram.edges.empty() && diagram.edges[constraint].square != none)
    return centre_of(diagram.edges[constraint].square);
  const std::vector<int>& scope = diagram.model->constraints[constraint].scope;
  Point sum;
  for (const int variable : scope) sum = sum + arrangement.places[variable];
  return on_screen(sum * (1 / static_cast<float>(scope.size())));
}

DiagramView::Target DiagramView::target_at(Point point, float reach) const {
  const csp::Model& model = *diagram.model;
  for (int spot = static_cast<int>(diagram.spots.size()); spot-- > 0;) {
    const int variable = diagram.spots[spot].variable;
    const Rect rect = rect_of(spot);
    if (variable == none || !rect.inset(-2).contains(point)) continue;
    for (int value = 0; scale() >= least_chip_scale && value < model.variables[variable].size();
         ++value) {
      if (diagram.spots[spot].shape.chip(rect, value).inset(-1.5F * scale()).contains(point))
        return {spot, value};
    }
    return {spot};
  }
  Target nearest;
  if (diagram.kind == Diagram::Kind::sum || model.constraints.size() > most_pointed_constraints)
    return nearest;
  for (int constraint = 0; constraint < std::ssize(model.constraints); ++constraint) {
    const Point middle = middle_of(constraint);
    // Of two lines that are close, a clique's is the less likely to be meant.
    const float bias = !diagram.edges.empty() && diagram.edges[constraint].in_clique ? 2 : 0;
    for (const int variable : model.constraints[constraint].scope) {
      const float distance = distance_to_segment(point, middle, centre_of(variable)) + bias;
      if (distance >= reach) continue;
      reach = distance;
      nearest.constraint = constraint;
    }
  }
  return nearest;
}

}  // namespace stepback::draw
