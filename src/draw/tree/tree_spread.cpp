#include "draw/tree/tree_spread.hpp"

#include <utility>

#include "core/letters.hpp"
#include "core/text.hpp"

namespace stepback::draw {
namespace {

// Sizes of type. To see every node is worth smaller type than to see a few more of them.
constexpr float largest_type = 24;
constexpr float ample_type = 16;
constexpr float least_type_folded = 12.5F;
constexpr float least_type_whole = 9;

constexpr int most_bands = 8;
constexpr int most_band_rows = 24;
constexpr std::size_t most_boxes = 320;
constexpr double unfolded = 1e9;

// Long names tend to differ at their ends, so it is the middle that goes.
std::string at_most_a_word(const std::string& text) {
  std::size_t letters = 0;
  for (std::string_view rest = text; !rest.empty(); ++letters) take_letter(rest);
  if (letters <= 20) return text;
  return concat(first_letters(text, 12), "…", text.substr(first_letters(text, letters - 7).size()));
}

// A jump that crosses the cut runs from the link below it, and to the link above.
TreeShape link_for(const std::vector<TreeShape>& shapes, int index, int row) {
  const SearchTree::Node& node = shapes[index].node;
  const bool crossed = deepest_passed_over(shapes, index) != index;
  TreeShape link;
  link.node.finished = node.finished;
  link.node.jumped_to = row == 0 && crossed && (node.jumped_to || node.jumped_over);
  link.node.jumped_over = row > 0 && crossed;
  return link;
}

bool is_whole(const std::vector<TreeShape>& shapes) {
  return std::ranges::none_of(shapes, &TreeShape::folded);
}

// How far some subtrees reach to each side, row by row.
struct Contour {
  struct Reach {
    float left = 1e9F;
    float right = -1e9F;
  };

  // The root's, a link's, and two for what is written under a fold.
  std::array<Reach, most_band_rows + 4> rows;

  void cover(int row, float left, float right) {
    rows[row] = {std::min(rows[row].left, left), std::max(rows[row].right, right)};
  }
  void add(const Contour& other, float shift) {
    for (int row = 0; row < std::ssize(rows); ++row)
      cover(row, other.rows[row].left + shift, other.rows[row].right + shift);
  }
  // How far to the right the other must go to be clear of this.
  float clearance(const Contour& other) const {
    constexpr float gap = 0.22F;
    float shift = 0;
    for (int row = 0; row < std::ssize(rows); ++row)
      shift = std::max(shift, rows[row].right + gap - other.rows[row].left);
    return shift;
  }
};

class Spreader {
 public:
  Spreader(const Painter& paint, std::vector<TreeShape> shapes, const TreeLabels& labels)
      : paint_(paint), shapes_(std::move(shapes)), words_(shapes_.size()) {
    for (std::size_t i = 1; i < shapes_.size(); ++i) {
      const SearchTree::Node& node = shapes_[i].node;
      depth_ = std::max<int>(depth_, node.depth);
      PlacementWords& words = words_[i] = labels.words_for({node.variable, node.value});
      const std::string variable = at_most_a_word(words.variable);
      const int branches = shapes_[i].branches;
      const std::string value =
          branches > 1 ? plural(branches, "value") : at_most_a_word(words.value);
      if (branches > 1 || variable != words.variable || value != words.value)
        words = {variable, value, concat(variable, branches > 1 ? ": " : " = ", value)};
    }
  }

  // In as few bands as will do.
  TreeSpread best_for(Rect room) {
    TreeSpread best;
    for (int bands = 1; bands <= std::min(most_bands, depth_ / 4 + 1); ++bands) {
      if (!set_out((depth_ + bands - 1) / bands)) continue;
      spread_.size = std::min(
          {largest_type, room.w / spread_.width, room.h / spread_.height(TreeSpread::least_pitch)});
      // A cut tree is harder to follow, so a cut must gain much.
      const bool cuts_needlessly =
          best.size >= least_type_folded && best.size * 1.4F > spread_.size;
      if (spread_.size > best.size * 1.1F && !cuts_needlessly) best = std::move(spread_);
      if (best.size >= ample_type) break;
    }
    return best;
  }

 private:
  float ems(std::string_view text) const {
    return paint_.width_of(text, {ample_type, {}, Face::bold}) / ample_type;
  }

  bool set_out(int rows) {
    spread_ = {};
    links_.assign(shapes_.size(), 0);
    next_link_ = 'a';
    if (rows > most_band_rows) return false;
    for (int top = 0; top == 0 || top < depth_; top += std::max(rows, 1)) {
      const int first = static_cast<int>(spread_.shapes.size());
      const std::vector<std::string_view> names = names_of_rows(top, rows);
      gather_band(top, names);
      if (next_link_ > 'z') return false;
      place_band(first, names);
    }
    return true;
  }

  // Empty for a row of several variables.
  std::vector<std::string_view> names_of_rows(int top, int rows) {
    std::vector<std::string_view> names(rows + 1);
    std::vector<int> variables(rows + 1, none);
    for (std::size_t i = 0; i < shapes_.size(); ++i) {
      const int row = shapes_[i].node.depth - top;
      if (row < 1 || row > rows) continue;
      if (variables[row] == none) {
        variables[row] = shapes_[i].node.variable;
        names[row] = words_[i].variable;
      } else if (variables[row] != shapes_[i].node.variable) {
        names[row] = {};
        spread_.has_mixed_row = true;
      }
    }
    return names;
  }

  int add(TreeShape shape, int parent, TreeSpread::Box box) {
    shape.parent = parent;
    // A reader's font may be wider than ours.
    box.width = std::max(1.16F, ems(box.text) * 1.12F + 0.48F);
    spread_.last_row = std::max(spread_.last_row, box.row + (shape.folded ? 1 : 0));
    spread_.shapes.push_back(shape);
    spread_.boxes.push_back(std::move(box));
    return static_cast<int>(spread_.shapes.size()) - 1;
  }

  void add_link(int index, int parent, int row) {
    add(link_for(shapes_, index, row), parent, {concat(links_[index]), row, true, index});
  }

  void gather_band(int top, const std::vector<std::string_view>& names) {
    const int rows = static_cast<int>(names.size()) - 1;
    std::vector<int> moved_to(shapes_.size(), none);
    for (int i = 0; i < std::ssize(shapes_) && next_link_ <= 'z'; ++i) {
      const int row = shapes_[i].node.depth - top;
      if (row < 0 || row > rows) continue;
      moved_to[i] = static_cast<int>(spread_.shapes.size());
      if (i == 0) {
        add(shapes_[i], none, {"start"});
      } else if (row == 0) {
        if (links_[i] != 0) add_link(i, none, 0);
      } else {
        add(shapes_[i], moved_to[shapes_[i].parent],
            {names[row].empty() ? words_[i].both : words_[i].value, row, false, i});
        if (row < rows || is_leaf(shapes_, i)) continue;
        links_[i] = next_link_++;
        add_link(i, moved_to[i], row + 1);
      }
    }
  }

  void place_band(int first, const std::vector<std::string_view>& names) {
    int next = first;
    Contour::Reach whole;
    for (const Contour::Reach& row : pack_children(none, next).rows)
      whole = {std::min(whole.left, row.left), std::max(whole.right, row.right)};
    float margin = 0;
    for (const std::string_view name : names)
      margin = std::max(margin, name.empty() ? 0 : ems(name) * TreeSpread::small_type + 0.6F);
    const float left = spread_.width + (first > 0 ? 1.2F : 0) + margin;
    spread_.width = left + whole.right - whole.left;
    for (int i = first; i < next; ++i) {
      const int parent = spread_.shapes[i].parent;
      spread_.boxes[i].x += parent == none ? left - whole.left : spread_.boxes[parent].x;
    }
    for (int row = 0; row < std::ssize(names); ++row) {
      if (!names[row].empty())
        spread_.names.push_back({std::string(names[row]), row, left, spread_.width});
    }
  }

  // Sets the subtrees from `next` on as close as their contours allow. Each child's x is then from
  // its parent, which stands midway between the first and the last.
  Contour pack_children(int parent, int& next) {
    Contour packed;
    std::vector<int> children;
    while (next < std::ssize(spread_.shapes) && spread_.shapes[next].parent == parent) {
      const int child = next++;
      Contour own = pack_children(child, next);
      cover_node(own, child);
      spread_.boxes[child].x = packed.clearance(own);
      packed.add(own, spread_.boxes[child].x);
      children.push_back(child);
    }
    const float middle = children.empty() ? 0 : spread_.boxes[children.back()].x / 2;
    for (const int child : children) spread_.boxes[child].x -= middle;
    Contour centred;
    centred.add(packed, -middle);
    return centred;
  }

  void cover_node(Contour& contour, int index) {
    const TreeShape& shape = spread_.shapes[index];
    TreeSpread::Box& box = spread_.boxes[index];
    const auto cover = [&](int below, float width) {
      contour.cover(box.row + below, -width / 2, width / 2);
    };
    cover(0, box.width + (shape.node.jumped_over ? 0.4F : 0));
    if (shape.folded) {
      cover(1, std::max(1.6F, ems(grouped(shape.node.size)) * TreeSpread::small_type + 0.3F));
      if (shape.node.solutions > 0)
        cover(2, ems(grouped(shape.node.solutions)) * TreeSpread::small_type + 1.2F);
    } else if (shape.node.outcome != Outcome::open) {
      cover(1, 0.5F);
    }
    const int from = shape.node.jumped_to ? deepest_passed_over(spread_.shapes, index) : index;
    if (from == index) return;
    const int last_row = spread_.boxes[from].row;
    for (int row = box.row; row <= last_row; ++row)
      box.lane = std::max(box.lane, contour.rows[row].right + 0.8F);
    for (int row = box.row; row <= last_row; ++row) contour.cover(row, box.lane, box.lane + 0.2F);
  }

  const Painter& paint_;
  std::vector<TreeShape> shapes_;
  std::vector<PlacementWords> words_;
  int depth_ = 0;
  TreeSpread spread_;
  // The letter of the link under each shape, or 0.
  std::vector<char> links_;
  char next_link_ = 'a';
};

}  // namespace

std::optional<TreeSpread> spread_out(const Painter& paint, Rect room, const SearchTree& tree,
                                     const TreeLabels& labels) {
  std::optional<TreeSpread> best;
  if (tree.nodes().back().depth > most_bands * most_band_rows) return best;
  std::size_t too_many = most_boxes;
  for (const double columns : {unfolded, 44.0, 34.0, 26.0, 20.0, 14.0, 9.0, 1.0}) {
    std::vector<TreeShape> shapes = lay_out(tree, columns);
    if (shapes.size() >= too_many) continue;
    too_many = shapes.size();
    const bool whole = is_whole(shapes);
    TreeSpread spread = Spreader(paint, std::move(shapes), labels).best_for(room);
    if (spread.size >= (whole ? least_type_whole : least_type_folded)) return spread;
    if (spread.size >= (best ? best->size * 1.1F : least_type_whole)) best = std::move(spread);
  }
  return best;
}

// A tree only gains nodes at its end, so it is a first part of what it grows into.
std::optional<TreeSpread> spread_towards(const Painter& paint, Rect room, const SearchTree& tree,
                                         const SearchTree& grown, const TreeLabels& labels) {
  std::optional<TreeSpread> spread = spread_out(paint, room, grown, labels);
  if (!spread || !is_whole(spread->shapes)) return spread_out(paint, room, tree, labels);
  const std::vector<TreeShape> so_far = lay_out(tree, unfolded);
  const std::vector<TreeShape> all = std::exchange(spread->shapes, {});
  std::vector<TreeSpread::Box> boxes = std::exchange(spread->boxes, {});
  std::vector<int> moved_to(all.size(), none);
  for (std::size_t i = 0; i < all.size(); ++i) {
    TreeSpread::Box& box = boxes[i];
    // A link comes with its node's first child.
    if (box.source + (box.is_link ? 1 : 0) >= std::ssize(so_far)) continue;
    TreeShape shape = box.is_link ? link_for(so_far, box.source, box.row) : so_far[box.source];
    shape.parent = all[i].parent == none ? none : moved_to[all[i].parent];
    moved_to[i] = static_cast<int>(spread->shapes.size());
    spread->shapes.push_back(shape);
    spread->boxes.push_back(std::move(box));
  }
  // The name of an empty row would tell which variable is chosen next.
  std::erase_if(spread->names, [&](const TreeSpread::RowName& name) {
    return std::ranges::none_of(spread->boxes, [&](const TreeSpread::Box& box) {
      return box.row == name.row && box.x > name.left && box.x < name.right;
    });
  });
  return spread;
}

}  // namespace stepback::draw
