#include "draw/queens/population/parts.hpp"
#include "problems/queens/words.hpp"

namespace stepback::draw {
namespace {

constexpr float kin_gap = 8;

// Some of a generation's boards in a row, each in the colour of the first board of its line.
struct KinRow {
  const Population& population;
  std::vector<int> shown;
  Rect place{};
  float side = 0;

  Rect cell_of(int index) const {
    return place.column(static_cast<int>(std::ranges::find(shown, index) - shown.begin()),
                        static_cast<int>(shown.size()));
  }
  Rect frame_of(int index) const { return Rect::around(cell_of(index).centre(), side, side); }
};

void draw_kin(Painter& paint, const RunSpec& spec, const KinRow& row, int index, float label_top,
              const Population* parents) {
  const auto [cost, parent, founder] = row.population[index];
  const SmallBoard board{row.frame_of(index), spec.n(), spec.by_columns()};
  const Board queens = row.population.board(index);
  board.draw_squares(paint);
  for (int line = 0; parents != nullptr && line < spec.n(); ++line) {
    if (parents->values(parent)[line] == queens[line]) continue;
    const Rect moved = board.square({line, queens[line]});
    paint.fill(moved, paint.theme.wash(ink::weighed_square));
    paint.outline(moved.inset(-1.5F), ink::arrow, 0, 1.5F);
  }
  draw_member(paint, board, queens);
  const Colour colour = founder_colour(paint.theme, founder);
  paint.outline(board.frame.inset(-2), colour, 2, 2);
  const std::string name = queens::founder_name(founder);
  const Rect cell = row.cell_of(index);
  draw_label(paint, {cell.x + 1, label_top, cell.w - 2, label_line},
             {concat("from ", name, ", cost ", cost), concat(name, ", cost ", cost),
              concat("cost ", cost), concat(cost)},
             {small_size, colour, Face::bold});
}

// A family lies together, so each first board's descendants are one stretch of the bar.
void draw_descent(Painter& paint, Rect bar, const Population& population) {
  const float each = bar.w / static_cast<float>(population.size());
  for (int first = 0, end = 0; first < population.size(); first = end) {
    const int founder = population[first].founder;
    while (end < population.size() && population[end].founder == founder) ++end;
    const Rect stretch = bar.cut_left(each * static_cast<float>(end - first));
    paint.fill(stretch.inset(stretch.w > 3 ? 0.75F : 0, 0), founder_colour(paint.theme, founder));
    const std::string name = queens::founder_name(founder);
    draw_label(paint, stretch.inset(2, 0), {concat(grouped(end - first), " from ", name), name},
               {small_size, paint.theme.card, Face::bold});
  }
}

}  // namespace

void draw_lineage(Painter& paint, Rect room, const Moment& moment) {
  const Insight& insight = moment.insight;
  const int size = insight.population->size();
  const float least_side = room.w > 500 ? 60 : 36;
  const int count = std::clamp(static_cast<int>(room.w / (least_side + kin_gap)), 1, size);
  KinRow children{*insight.population, best_in_order(*insight.population, count)};
  KinRow parents{*insight.parents, children.shown};
  if (count < size) {
    for (int& index : parents.shown) index = children.population[index].parent;
    parents.shown.erase(std::unique(parents.shown.begin(), parents.shown.end()),
                        parents.shown.end());
  }

  // What is least needed goes first, as the room gets lower.
  const bool has_bar = room.h >= 250 && size > 1;
  const bool has_titles = room.h >= 170;
  const bool has_parents = room.h >= 104;
  const float links = has_parents ? std::clamp(room.h * 0.1F, 14.0F, 56.0F) : 0;
  const float rows = has_parents ? 2 : 1;
  const float fixed =
      links + rows * (label_line + 3 + (has_titles ? label_line + 2 : 0)) + (has_bar ? 54.0F : 0);
  const float side =
      std::clamp(std::min(room.w / static_cast<float>(count) - kin_gap, (room.h - fixed) / rows),
                 8.0F, 200.0F);
  children.side = parents.side = side;
  room = room.with_height(fixed + rows * side);

  const std::string before = concat("Generation ", grouped(insight.generation - 1));
  const std::string now = concat("Generation ", grouped(insight.generation));
  const std::string part = concat(count, " of ", grouped(size));
  if (has_parents) {
    if (has_titles)
      draw_title(paint, room.cut_top(label_line, 2),
                 {concat(before, count < size ? ": the parents of those below" : ""), before});
    const float labels = room.cut_top(label_line, 3).y;
    parents.place = room.cut_top(side, links);
    for (const int index : parents.shown)
      draw_kin(paint, moment.spec, parents, index, labels, nullptr);
  }
  children.place = room.cut_top(side, 3);
  const float labels = room.cut_top(label_line, 2).y;
  for (const int index : children.shown) {
    draw_kin(paint, moment.spec, children, index, labels, insight.parents);
    if (!has_parents) continue;
    const Population::Member child = children.population[index];
    paint.line({parents.cell_of(child.parent).centre().x, parents.place.bottom() + 2},
               {children.cell_of(index).centre().x, children.place.y - 2},
               founder_colour(paint.theme, child.founder), 2);
  }
  if (has_titles) {
    const Rect title = room.cut_top(label_line);
    count < size
        ? draw_title(paint, title,
                     {concat(now, ": the best ", part, " boards"), concat(now, ": ", part), part})
        : draw_title(paint, title, {now});
  }
  if (!has_bar) return;
  const Rect bar = room.cut_bottom(22, 2).inset(kin_gap / 2, 0);
  draw_label(paint, room.cut_bottom(label_line).inset(kin_gap / 2, 0),
             {"Descendants of each first board", "Descendants"}, {small_size, paint.theme.dim},
             Align::left);
  draw_descent(paint, bar, children.population);
}

}  // namespace stepback::draw
