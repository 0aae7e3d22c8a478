// The search tree, the number of nodes at each depth, and jumps through the run.
#include "app/tree_layout.hpp"
#include "ui/panels.hpp"

namespace stepback::ui {
namespace {

constexpr float leaf_width = 8;

class TreePicture {
 public:
  TreePicture(Context& ui, Rect rect, const Run& run)
      : ui_(ui), run_(run), by_depth_(run.machine().tree()->nodes_by_depth()) {
    const auto reached = std::ranges::find(by_depth_, Count{0}) - by_depth_.begin() - 1;
    const auto all_levels = std::ssize(by_depth_) - 1;
    levels_ = static_cast<int>(std::max<std::ptrdiff_t>(
        1, all_levels <= 12 ? all_levels : std::max<std::ptrdiff_t>(reached, 8)));
    bars_ = rect.cut_right(58, 8).inset(0, 9);
    area_ = rect.inset(4, 9);
    shapes_ = lay_out(*run.machine().tree(), area_.w / leaf_width);
    radius_ = std::clamp(area_.h / static_cast<float>(levels_) * 0.3F, 1.2F, 3.8F);
  }

  void draw() {
    for (const bool on_path : {false, true}) {
      for (const TreeShape& shape : shapes_) {
        if (shape.parent == none || shape.node.finished == on_path) continue;
        ui_.paint.line(at(shapes_[shape.parent]), at(shape),
                       on_path ? ui_.theme.accent : ui_.theme.dim.faded(0.4F), on_path ? 2.5F : 1);
      }
    }
    for (const TreeShape& shape : shapes_) shape.folded ? draw_folded(shape) : draw_node(shape);
    const auto tip = std::find_if(shapes_.rbegin(), shapes_.rend(),
                                  [](auto& shape) { return !shape.node.finished; });
    ui_.paint.ring(at(*tip), radius_ + 5, ui_.theme.accent, 1.8F);
    draw_bars();
    respond();
  }

 private:
  float y_of(int depth) const {
    return area_.y + area_.h * static_cast<float>(depth) / static_cast<float>(levels_);
  }
  Point at(const TreeShape& shape) const {
    return {area_.x + area_.w * static_cast<float>(shape.x), y_of(shape.node.depth)};
  }

  Rect bounds(const TreeShape& shape) const {
    const float width = area_.w * static_cast<float>(shape.width) - 1.5F;
    return {at(shape).x - width / 2, at(shape).y, width,
            std::max(5.0F, y_of(shape.node.deepest) - at(shape).y)};
  }

  void draw_folded(const TreeShape& shape) {
    const Rect box = bounds(shape);
    const bool fruitful = shape.node.solutions > 0;
    ui_.paint.polygon(
        std::array{at(shape), Point{box.right(), box.bottom()}, Point{box.x, box.bottom()}},
        (fruitful ? ui_.theme.good : ui_.theme.dim).faded(0.35F));
    if (fruitful) draw_diamond({box.centre().x, box.bottom() - 4}, 3.5F);
    const std::string size = abbreviated(shape.node.size);
    const TextStyle style{10, ui_.theme.text};
    if (ui_.paint.width_of(size, style) <= box.w + 2) {
      ui_.paint.text({box.x - 1, box.bottom(), box.w + 2, 11}, size, style, Align::centre);
    }
  }

  void draw_diamond(Point centre, float reach) {
    ui_.paint.polygon(std::array{centre + Point{0, -reach}, centre + Point{reach, 0},
                                 centre + Point{0, reach}, centre + Point{-reach, 0}},
                      ui_.theme.good);
  }

  void draw_node(const TreeShape& shape) {
    const bool on_path = !shape.node.finished;
    if (shape.node.outcome == Outcome::solution) {
      draw_diamond(at(shape), radius_ + 3);
    } else if (shape.node.outcome == Outcome::dead_end) {
      ui_.paint.fill(Rect::around(at(shape), 1.8F * radius_ + 0.5F, 1.8F * radius_ + 0.5F),
                     ui_.theme.bad);
    } else {
      ui_.paint.disc(at(shape), on_path ? radius_ * 1.3F : radius_ * 0.85F,
                     on_path ? ui_.theme.accent : ui_.theme.dim);
    }
  }

  void draw_bars() {
    const auto most = static_cast<float>(std::ranges::max(by_depth_));
    const float pitch = area_.h / static_cast<float>(levels_);
    const int label_every = static_cast<int>(std::ceil(13 / pitch));
    std::string spoken = "Nodes by depth:";
    for (int depth = 0; depth <= levels_ && depth < std::ssize(by_depth_) && by_depth_[depth] > 0;
         ++depth) {
      const Rect lane = Rect::around({bars_.centre().x, y_of(depth)}, bars_.w,
                                     std::clamp(pitch - 1, 1.0F, 15.0F));
      ui_.paint.fill({lane.x, lane.y, lane.w * static_cast<float>(by_depth_[depth]) / most, lane.h},
                     ui_.theme.accent.faded(0.22F));
      if (depth % label_every == 0) {
        const Count nodes = by_depth_[depth];
        ui_.paint.text(lane.inset(3, 0), nodes < 100'000 ? grouped(nodes) : abbreviated(nodes),
                       {11, ui_.theme.text});
      }
      if (ui_.hovering(lane))
        ui_.show_tooltip(lane, concat(plural(by_depth_[depth], "node"), " at depth ", depth));
      if (depth <= 32) spoken += concat(' ', by_depth_[depth]);
    }
    expose(ui_, bars_, "depths", spoken);
  }

  std::string describe(const TreeShape& shape) const {
    const SearchTree::Node& node = shape.node;
    if (node.depth == 0) return "The start";
    std::string text = concat("Step ", grouped(node.step), ": ");
    text += &run_.spec.problem() == &queens::problem()
                ? name_of(run_.spec.square(node.variable, node.value))
                : concat(sudoku::symbol_of(node.value), " in ",
                         name_of(sudoku::puzzle_of(run_.spec), node.variable));
    if (!shape.folded)
      return text + (node.outcome == Outcome::dead_end   ? ", a dead end"
                     : node.outcome == Outcome::solution ? ", a solution"
                                                         : "");
    if (shape.branches > 1) text += concat(", and ", shape.branches - 1, " more like it");
    return concat(text, ". ", plural(node.size, "node"), " and ",
                  plural(node.solutions, "solution"), " in all.");
  }

  float distance_to(const TreeShape& shape) const {
    return shape.folded && bounds(shape).contains(ui_.pointer.at)
               ? 6
               : (at(shape) - ui_.pointer.at).length();
  }

  void respond() {
    const Interaction state =
        ui_.interact({.name = "tree",
                      .role = Role::picture,
                      .label = "The search tree. Arrow keys choose a node; Enter goes to its step.",
                      .rect = area_.inset(-8)});
    const TreeShape* picked = nullptr;
    if (state.focused) {
      float& from_end = ui_.memory.number("tree:cursor");
      while (ui_.take_key("ArrowLeft") || ui_.take_key("ArrowUp")) ++from_end;
      while (ui_.take_key("ArrowRight") || ui_.take_key("ArrowDown")) --from_end;
      from_end = std::clamp(from_end, 0.0F, static_cast<float>(shapes_.size() - 1));
      picked = &shapes_[shapes_.size() - 1 - static_cast<std::size_t>(from_end)];
      if (state.activated) from_end = 0;
    } else if (state.hovered || state.clicked) {
      picked = &*std::ranges::min_element(
          shapes_, {}, [&](const TreeShape& shape) { return distance_to(shape); });
      if (distance_to(*picked) > 22) return;
    }
    if (picked == nullptr) return;
    ui_.paint.ring(at(*picked), radius_ + 4, ui_.theme.text, 1.5F);
    ui_.show_tooltip(Rect::around(at(*picked), 16, 16), describe(*picked));
    if (state.activated) ui_.send({Verb::seek, 0, static_cast<double>(picked->node.step)});
  }

  Context& ui_;
  const Run& run_;
  const std::vector<Count>& by_depth_;
  int levels_;
  Rect area_;
  Rect bars_;
  std::vector<TreeShape> shapes_;
  float radius_;
};

void jump_control(Context& ui, Rect rect, const std::string& what, Verb verb, Counter counter) {
  const Player& player = ui.app.workbench().player();
  button(ui, rect.cut_left(32),
         {"previous-" + what, "←", {}, {}, player.can_jump(counter, false), "Previous " + what},
         {verb, -1});
  button(ui, rect.cut_right(32),
         {"next-" + what, "→", {}, {}, player.can_jump(counter, true), "Next " + what}, {verb, 1});
  ui.paint.text(rect, capitalised(what), {small_size, ui.theme.text}, Align::centre);
}

}  // namespace

void tree_panel(Context& ui, Rect rect, const Run& run) {
  const Rect jumps = rect.cut_bottom(ui.control_height - 6, 4);
  const Rect legend = rect.cut_bottom(18, 2);
  ui.paint.text(legend, "Red squares are dead ends. Pick a node to go to it.", {12, ui.theme.dim});
  ui.paint.text({rect.right() - 58, rect.y - 22, 58, 16}, "By depth", {12, ui.theme.dim});
  TreePicture(ui, rect, run).draw();
  jump_control(ui, jumps.column(0, 2, 18), "backtrack", Verb::jump_backtrack,
               &Counters::backtracks);
  jump_control(ui, jumps.column(1, 2, 18), "solution", Verb::jump_solution, &Counters::solutions);
}

}  // namespace stepback::ui
