#include "draw/tree/tree_picture.hpp"

#include "core/text.hpp"

namespace stepback::draw {
namespace {

void draw_diamond(Painter& paint, Point centre, float reach) {
  paint.polygon(std::array{centre + Point{0, -reach}, centre + Point{reach, 0},
                           centre + Point{0, reach}, centre + Point{-reach, 0}},
                paint.theme.good);
}

}  // namespace

TreePicture::TreePicture(Rect rect, const SearchTree& tree) : by_depth_(tree.nodes_by_depth()) {
  constexpr float leaf_width = 8;
  const auto reached = std::ranges::find(by_depth_, Count{0}) - by_depth_.begin() - 1;
  const auto all_levels = std::ssize(by_depth_) - 1;
  levels_ = static_cast<int>(std::max<std::ptrdiff_t>(
      1, all_levels <= 12 ? all_levels : std::max<std::ptrdiff_t>(reached, 8)));
  bars_ = rect.cut_right(58, 8).inset(0, 9);
  area_ = rect.inset(4, 9);
  shapes_ = lay_out(tree, area_.w / leaf_width);
  radius_ = std::clamp(pitch() * 0.3F, 1.2F, 3.8F);
}

void TreePicture::draw(Painter& paint) const {
  for (const bool on_path : {false, true}) {
    for (const TreeShape& shape : shapes_) {
      if (shape.parent == none || shape.node.finished == on_path) continue;
      paint.line(at(shapes_[shape.parent]), at(shape),
                 on_path ? paint.theme.accent : paint.theme.dim.faded(0.4F), on_path ? 2.5F : 1);
    }
  }
  for (const TreeShape& shape : shapes_)
    shape.folded ? draw_folded(paint, shape) : draw_node(paint, shape);
  const auto tip = std::find_if(shapes_.rbegin(), shapes_.rend(),
                                [](auto& shape) { return !shape.node.finished; });
  paint.ring(at(*tip), radius_ + 5, paint.theme.accent, 1.8F);
  draw_bars(paint);
}

float TreePicture::y_of(int depth) const {
  return area_.y + area_.h * static_cast<float>(depth) / static_cast<float>(levels_);
}

Point TreePicture::at(const TreeShape& shape) const {
  return {area_.x + area_.w * static_cast<float>(shape.x), y_of(shape.node.depth)};
}

Rect TreePicture::bounds(const TreeShape& shape) const {
  const float width = area_.w * static_cast<float>(shape.width) - 1.5F;
  return {at(shape).x - width / 2, at(shape).y, width,
          std::max(5.0F, y_of(shape.node.deepest) - at(shape).y)};
}

void TreePicture::draw_folded(Painter& paint, const TreeShape& shape) const {
  const Rect box = bounds(shape);
  const bool fruitful = shape.node.solutions > 0;
  paint.polygon(std::array{at(shape), Point{box.right(), box.bottom()}, Point{box.x, box.bottom()}},
                (fruitful ? paint.theme.good : paint.theme.dim).faded(0.35F));
  if (fruitful) draw_diamond(paint, {box.centre().x, box.bottom() - 4}, 3.5F);
  const std::string size = abbreviated(shape.node.size);
  const TextStyle style{10, paint.theme.text};
  if (paint.width_of(size, style) <= box.w + 2) {
    paint.text({box.x - 1, box.bottom(), box.w + 2, 11}, size, style, Align::centre);
  }
}

void TreePicture::draw_node(Painter& paint, const TreeShape& shape) const {
  const bool on_path = !shape.node.finished;
  if (shape.node.outcome == Outcome::solution) {
    draw_diamond(paint, at(shape), radius_ + 3);
  } else if (shape.node.outcome == Outcome::dead_end) {
    paint.fill(Rect::around(at(shape), 1.8F * radius_ + 0.5F, 1.8F * radius_ + 0.5F),
               paint.theme.bad);
  } else {
    paint.disc(at(shape), on_path ? radius_ * 1.3F : radius_ * 0.85F,
               on_path ? paint.theme.accent : paint.theme.dim);
  }
}

void TreePicture::highlight(Painter& paint, const TreeShape& shape) const {
  paint.ring(at(shape), radius_ + 4, paint.theme.text, 1.5F);
}

int TreePicture::depths_shown() const {
  return std::min(levels_ + 1,
                  static_cast<int>(std::ranges::find(by_depth_, Count{0}) - by_depth_.begin()));
}

Rect TreePicture::bar_of(int depth) const {
  return Rect::around({bars_.centre().x, y_of(depth)}, bars_.w,
                      std::clamp(pitch() - 1, 1.0F, 15.0F));
}

void TreePicture::draw_bars(Painter& paint) const {
  const auto most = static_cast<float>(std::ranges::max(by_depth_));
  const int label_every = static_cast<int>(std::ceil(13 / pitch()));
  for (int depth = 0, end = depths_shown(); depth < end; ++depth) {
    const Rect lane = bar_of(depth);
    paint.fill({lane.x, lane.y, lane.w * static_cast<float>(by_depth_[depth]) / most, lane.h},
               paint.theme.accent.faded(0.22F));
    if (depth % label_every == 0) {
      const Count nodes = by_depth_[depth];
      paint.text(lane.inset(3, 0), nodes < 100'000 ? grouped(nodes) : abbreviated(nodes),
                 {11, paint.theme.text});
    }
  }
}

}  // namespace stepback::draw
