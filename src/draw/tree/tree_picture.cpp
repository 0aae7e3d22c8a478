#include "draw/tree/tree_picture.hpp"

#include "core/letters.hpp"
#include "core/text.hpp"

namespace stepback::draw {
namespace {

constexpr float tree_label_size = 11.5F;

void draw_diamond(Painter& paint, Point centre, float reach) {
  paint.polygon(std::array{centre + Point{0, -reach}, centre + Point{reach, 0},
                           centre + Point{0, reach}, centre + Point{-reach, 0}},
                paint.theme.good);
}

void draw_fold(Painter& paint, Rect box, bool fruitful, float strength = 0.6F) {
  paint.polygon(std::array{Point{box.centre().x, box.y}, Point{box.right(), box.bottom()},
                           Point{box.x, box.bottom()}},
                (fruitful ? paint.theme.good : paint.theme.dim).faded(strength));
}

// It points down, as on a flow chart that goes on elsewhere.
void draw_link(Painter& paint, Rect box, Colour colour) {
  const float shoulder = box.y + box.h * 0.72F;
  paint.polygon(
      std::array{Point{box.x, box.y}, Point{box.right(), box.y}, Point{box.right(), shoulder},
                 Point{box.centre().x, box.bottom() + box.h * 0.08F}, Point{box.x, shoulder}},
      colour);
}

}  // namespace

TreePicture::TreePicture(Rect rect, const SearchTree& tree, TreeLabels labels)
    : by_depth_(tree.nodes_by_depth()), labels_(std::move(labels)) {
  constexpr float leaf_width = 8;
  const auto reached = std::ranges::find(by_depth_, Count{0}) - by_depth_.begin() - 1;
  const auto all_levels = std::ssize(by_depth_) - 1;
  levels_ = static_cast<int>(std::max<std::ptrdiff_t>(
      1, all_levels <= 12 ? all_levels : std::max<std::ptrdiff_t>(reached, 8)));
  bars_ = rect.cut_right(58, 8).inset(0, 9);
  area_ = rect.inset(4, 9);
  stride_ = static_cast<int>(std::ceil(1 / std::max(pitch(), 0.01F)));
  radius_ = std::clamp(pitch() * 0.3F, 1.2F, 3.8F);
  if (labels_.words_for && pitch() >= tree_label_size) {
    Rect rest = area_;
    row_names_ = rest.cut_left(std::min(52.0F, area_.w / 4), 4);
    shapes_ = lay_out(tree, rest.w / (2 * leaf_width));
    if (!labels_.on_a_board || !shows(TreeMark::folded)) {
      area_ = rest;
      return;
    }
  }
  labels_ = {};
  shapes_ = lay_out(tree, area_.w / leaf_width);
}

// Room to spare goes into the gaps, up to a point.
TreePicture::TreePicture(Rect rect, const SearchTree& tree, TreeSpread spread)
    : by_depth_(tree.nodes_by_depth()),
      spread_(std::move(spread)),
      levels_(std::max(1, spread_.last_row)),
      shapes_(std::move(spread_.shapes)) {
  const float em = spread_.size;
  const auto rows = static_cast<float>(levels_);
  const float width = std::min(rect.w, spread_.width * em * 2);
  const float ems_a_row =
      std::min((rect.h / em - spread_.height(0)) / rows, std::max(3.0F, width / em / rows));
  area_ = Rect::around(rect.centre(), width, spread_.height(ems_a_row) * em);
  area_.y += TreeSpread::box_height * em / 2;
  area_.h = rows * ems_a_row * em;
  for (TreeShape& shape : shapes_) shape.x = box_of(shape).x / spread_.width;
}

void TreePicture::draw(Painter& paint) const {
  draw_rows(paint);
  draw_edges(paint);
  draw_jumps(paint);
  if (has_boxes()) {
    for (const TreeShape& shape : shapes_) draw_box(paint, shape);
    return;
  }
  for (const TreeShape& shape : shapes_) {
    if (is_drawn(shape)) shape.folded ? draw_folded(paint, shape) : draw_node(paint, shape);
  }
  paint.ring(at(tip()), radius_ + 5, paint.theme.accent, 1.8F);
  if (labels_.words_for) draw_names(paint);
  draw_bars(paint);
}

bool TreePicture::is_drawn(const TreeShape& shape) const {
  return shape.node.depth % stride_ == 0 || shape.node.outcome == Outcome::solution;
}

const TreeShape& TreePicture::tip() const {
  return *std::find_if(shapes_.rbegin(), shapes_.rend(),
                       [](const TreeShape& shape) { return !shape.node.finished; });
}

void TreePicture::draw_edges(Painter& paint) const {
  const float thin = has_boxes() ? std::max(1.0F, spread_.size * 0.07F) : 1;
  const float thick = thin * (has_boxes() ? 3 : 2.5F);
  const Colour pale = paint.theme.dim.faded(has_boxes() ? 1 : 0.4F);
  for (const bool on_path : {false, true}) {
    for (const TreeShape& shape : shapes_) {
      if (shape.parent == none || shape.node.finished == on_path || !is_drawn(shape)) continue;
      const TreeShape* above = &shapes_[shape.parent];
      while (!is_drawn(*above)) above = &shapes_[above->parent];
      paint.line({at(*above).x, rect_of(*above).bottom()}, {at(shape).x, rect_of(shape).y},
                 on_path ? paint.theme.accent : pale, on_path ? thick : thin);
    }
  }
}

float TreePicture::y_of(int depth) const {
  return area_.y + area_.h * static_cast<float>(depth) / static_cast<float>(levels_);
}

Point TreePicture::at(const TreeShape& shape) const {
  return {area_.x + area_.w * static_cast<float>(shape.x),
          y_of(has_boxes() ? box_of(shape).row : shape.node.depth)};
}

Rect TreePicture::bounds(const TreeShape& shape) const {
  const float width = area_.w * static_cast<float>(shape.width) - 1.5F;
  return {at(shape).x - width / 2, at(shape).y, width,
          std::max(5.0F, y_of(shape.node.deepest) - at(shape).y)};
}

void TreePicture::draw_folded(Painter& paint, const TreeShape& shape) const {
  const Rect box = bounds(shape);
  const bool fruitful = shape.node.solutions > 0;
  draw_fold(paint, box, fruitful, 0.35F);
  if (fruitful) draw_diamond(paint, {box.centre().x, box.bottom() - 4}, 3.5F);
  const std::string size = abbreviated(shape.node.size);
  const TextStyle style{10, paint.theme.text};
  if (paint.width_of(size, style) <= box.w + 2) {
    paint.text({box.x - 1, box.bottom(), box.w + 2, 11}, size, style, Align::centre);
  }
}

void TreePicture::draw_node(Painter& paint, const TreeShape& shape) const {
  const bool on_path = !shape.node.finished;
  if (shape.node.jumped_over) {
    paint.disc(at(shape), radius_ + 2, paint.theme.card);
    paint.ring(at(shape), radius_ + 2, paint.theme.warn, 1.5F);
    if (shape.node.outcome == Outcome::open) return;
  }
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

// From the deepest placement that was passed over: up the left of a branch of dots, and up the lane
// that has been left on the right of a branch of boxes.
void TreePicture::draw_jumps(Painter& paint) const {
  for (int index = 0; index < std::ssize(shapes_); ++index) {
    const TreeShape& landing = shapes_[index];
    if (!landing.node.jumped_to || !is_drawn(landing)) continue;
    const TreeShape& deepest = shapes_[deepest_passed_over(shapes_, index)];
    if (&deepest == &landing) continue;
    if (has_boxes()) {
      const float em = spread_.size;
      const float lane = at(landing).x + box_of(landing).lane * area_.w / spread_.width;
      const Point from{rect_of(deepest).right(), at(deepest).y};
      const Point to{rect_of(landing).right() + 1, at(landing).y};
      paint.polyline(std::array{from, Point{lane, from.y}, Point{lane, to.y}}, paint.theme.warn,
                     em * 0.13F);
      paint.arrow({lane + em * 0.065F, to.y}, to, paint.theme.warn, em * 0.13F);
      continue;
    }
    const Point aside{radius_ + 3, 0};
    const Point from = at(deepest) - aside;
    const Point to = at(landing) - aside;
    const float bow = std::clamp((from.y - to.y) * 0.4F, 14.0F, 34.0F);
    paint.curved_arrow(from, {std::min(from.x, to.x) - bow, (from.y + to.y) / 2}, to,
                       paint.theme.warn, 1.8F);
  }
}

std::pair<float, float> TreePicture::free_beside(const TreeShape& shape) const {
  // The arrow of a jump is on the left.
  float left = shape.node.jumped_to || shape.node.jumped_over ? at(shape).x : area_.x;
  float right = area_.right() + 10;
  const int depth = shape.node.depth;
  for (const TreeShape& other : shapes_) {
    const int reaches = other.folded ? other.node.deepest + 1 : other.node.depth;
    if (&other == &shape || depth < other.node.depth || depth > reaches) continue;
    const float half = other.folded && depth > other.node.depth ? bounds(other).w / 2 : radius_ + 1;
    if (&other < &shape) left = std::max(left, at(other).x + half);
    if (&other > &shape) right = std::min(right, at(other).x - half);
  }
  return {left, right};
}

// A row has a name if all its nodes are of one variable. They can then make do with their values.
void TreePicture::draw_names(Painter& paint) const {
  constexpr int mixed = none - 1;
  std::vector<int> variable_at(levels_ + 1, none);
  for (const TreeShape& shape : shapes_) {
    int& variable = variable_at[shape.node.depth];
    variable = variable == none || variable == shape.node.variable ? shape.node.variable : mixed;
  }
  std::vector<float> written_to(levels_ + 1, 0);
  for (const TreeShape& shape : std::span(shapes_).subspan(1)) {
    const SearchTree::Node& node = shape.node;
    const PlacementWords words = labels_.words_for({node.variable, node.value});
    const bool named = variable_at[node.depth] != mixed;
    const Point centre = at(shape);
    const Rect line = Rect::around(centre, 0, tree_label_size);
    const TextStyle style{tree_label_size, node.finished ? paint.theme.dim : paint.theme.accent,
                          node.finished ? Face::regular : Face::bold};
    float& written = written_to[node.depth];
    if (const TextStyle plain{tree_label_size, paint.theme.text}; named && written == 0) {
      std::string name(words.variable);
      for (std::size_t letters = 10; letters > 0 && paint.width_of(name, plain) > row_names_.w;)
        name = concat(first_letters(words.variable, letters--), "…");
      paint.text({row_names_.x, line.y, row_names_.w, line.h}, name, plain);
    }
    written = std::max(written, area_.x);
    if (shape.branches > 1) continue;
    const auto [left, right] = free_beside(shape);
    const float clear = radius_ + (node.finished && !node.jumped_over ? 3.0F : 7);
    const std::string_view fullest = named && labels_.on_a_board ? words.value : words.both;
    for (const std::string_view text :
         std::array<std::string_view, 3>{fullest, words.value, words.initial}) {
      const float width = paint.width_of(text, style);
      const bool after = centre.x + clear + width <= right;
      if (after || centre.x - clear - width >= std::max(left, written + 4)) {
        const float x = after ? centre.x + clear : centre.x - clear - width;
        paint.text({x, line.y, width, line.h}, text, style);
        written = x + width;
        break;
      }
      if (!named) break;
    }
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
  const int label_every =
      stride_ * static_cast<int>(std::ceil(13 / (pitch() * static_cast<float>(stride_))));
  for (int depth = 0, end = depths_shown(); depth < end; depth += stride_) {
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

const TreeSpread::Box& TreePicture::box_of(const TreeShape& shape) const {
  return spread_.boxes[&shape - shapes_.data()];
}

Rect TreePicture::rect_of(const TreeShape& shape) const {
  const float em = spread_.size;
  return Rect::around(at(shape), has_boxes() ? box_of(shape).width * em : 0,
                      TreeSpread::box_height * em);
}

void TreePicture::draw_rows(Painter& paint) const {
  const float em = spread_.size;
  const TextStyle style{em * TreeSpread::small_type, paint.theme.text, Face::bold};
  for (const TreeSpread::RowName& name : spread_.names) {
    const float left = area_.x + area_.w * name.left / spread_.width - 0.2F * em;
    const float right = area_.x + area_.w * name.right / spread_.width;
    const float y = y_of(name.row);
    const float width = paint.width_of(name.text, style);
    paint.fill({left, y - 0.5F, right - left, 1}, paint.theme.line);
    paint.text({left - 0.3F * em - width, y - em / 2, width, em}, name.text, style, Align::right);
  }
}

void TreePicture::draw_box(Painter& paint, const TreeShape& shape) const {
  const Theme& theme = paint.theme;
  const float em = spread_.size;
  const Rect rect = rect_of(shape);
  const bool on_path = !shape.node.finished;
  const Colour edge = on_path ? theme.accent : theme.dim;
  const std::string& text = box_of(shape).text;
  if (box_of(shape).is_link) {
    draw_link(paint, rect, edge);
    paint.text(rect.inset(0, -em * 0.1F), text,
               {em * TreeSpread::small_type, theme.card, Face::bold}, Align::centre);
    return;
  }
  const float corner = em * 0.28F;
  const float stroke = std::max(1.0F, em * 0.07F);
  if (shape.node.jumped_over && shape.branches == 1) {
    paint.fill(rect.inset(-0.2F * em), theme.card, corner * 2);
    paint.outline(rect.inset(-0.2F * em), theme.warn, corner * 2, stroke * 1.4F);
  }
  const bool is_tip = &shape == &tip();
  paint.fill(rect, is_tip ? theme.accent : on_path ? theme.accent_wash : theme.card, corner);
  paint.outline(rect, edge, corner, on_path ? 2 * stroke : stroke);
  paint.text(rect, text,
             {em, is_tip ? theme.on_accent : theme.text, on_path ? Face::bold : Face::regular},
             Align::centre);
  draw_under_box(paint, shape);
}

void TreePicture::draw_under_box(Painter& paint, const TreeShape& shape) const {
  const float em = spread_.size;
  const SearchTree::Node& node = shape.node;
  const Point foot{at(shape).x, rect_of(shape).bottom()};
  const Count hidden = shape.folded ? node.size - shape.branches : 0;
  const TextStyle style{em * TreeSpread::small_type, paint.theme.text};
  float y = foot.y + em * 0.7F;
  if (hidden > 0) {
    const float drop = std::min(pitch() - em * 1.25F, em * 1.8F);
    draw_fold(paint, {foot.x - 0.8F * em, foot.y, 1.6F * em, drop}, node.solutions > 0);
    y = foot.y + drop + em * 0.6F;
    paint.text(Rect::around({foot.x, y}, area_.w, em), grouped(hidden), style, Align::centre);
    y += em * 1.1F;
  }
  if (shape.folded && node.solutions > 0) {
    const std::string count = grouped(node.solutions);
    Rect line = Rect::around({foot.x, y}, paint.width_of(count, style) + em, em);
    draw_mark(paint, TreeMark::solution, line.cut_left(em * 0.85F, em * 0.15F).centre(),
              style.size);
    paint.text(line, count, {style.size, paint.theme.good});
  } else if (hidden == 0 && (shape.folded || node.outcome != Outcome::open)) {
    draw_mark(paint, node.solutions > 0 ? TreeMark::solution : TreeMark::dead_end, {foot.x, y}, em);
  }
}

bool TreePicture::shows(TreeMark mark) const {
  for (int index = 0; index < std::ssize(shapes_); ++index) {
    const TreeShape& shape = shapes_[index];
    const SearchTree::Node& node = shape.node;
    const bool bare = node.size == static_cast<Count>(shape.branches);
    const std::array has{
        !node.finished && shape.parent != none,
        shape.folded ? bare && node.solutions == 0 : node.outcome == Outcome::dead_end,
        shape.folded ? node.solutions > 0 : node.outcome == Outcome::solution,
        node.jumped_to && deepest_passed_over(shapes_, index) != index,
        node.jumped_over && shape.branches == 1,
        shape.folded,
        has_boxes() && box_of(shape).is_link};
    if (has[static_cast<std::size_t>(mark)]) return true;
  }
  return false;
}

void TreePicture::draw_mark(Painter& paint, TreeMark mark, Point centre, float size) const {
  const Theme& theme = paint.theme;
  const auto by = [&](float x, float y) { return centre + Point{x, y} * size; };
  const Rect square = Rect::around(centre, size, size);
  switch (mark) {
    case TreeMark::path: paint.line(by(-0.6F, 0), by(0.6F, 0), theme.accent, size * 0.25F); break;
    case TreeMark::dead_end:
      has_boxes() ? paint.cross(centre, size * 0.3F, theme.bad, size * 0.16F)
                  : paint.fill(square.inset(size * 0.2F), theme.bad);
      break;
    case TreeMark::solution:
      has_boxes() ? paint.polyline(std::array{by(-0.4F, 0), by(-0.12F, 0.3F), by(0.42F, -0.36F)},
                                   theme.good, size * 0.18F)
                  : draw_diamond(paint, centre, size * 0.5F);
      break;
    case TreeMark::jump: paint.arrow(by(0.6F, 0), by(-0.6F, 0), theme.warn, size * 0.14F); break;
    case TreeMark::passed_over:
      paint.outline(square.inset(-1), theme.warn, size * (has_boxes() ? 0.35F : 1), 1.5F);
      if (has_boxes()) paint.outline(square.inset(2), theme.dim, size * 0.15F);
      break;
    case TreeMark::folded: draw_fold(paint, square.inset(-1, 0), false); break;
    case TreeMark::link: draw_link(paint, square, theme.dim); break;
    case TreeMark::count_: break;
  }
}

}  // namespace stepback::draw
