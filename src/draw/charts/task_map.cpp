#include "draw/charts/task_map.hpp"

#include "draw/queens/chessboard.hpp"

namespace stepback::draw {
namespace {

bool look_alike(const Crew::Task& a, const Crew::Task& b) {
  return a.first_owner == b.first_owner && a.owner == b.owner && a.stage == b.stage;
}

void draw_tile(Painter& paint, Rect rect, const Crew::Task& task) {
  const float strength = task.stage == Crew::Stage::done      ? 1
                         : task.stage == Crew::Stage::running ? 0.6F
                                                              : 0.25F;
  const auto colour = [&](int worker) {
    return paint.theme.wash(paint.theme.card.mixed(paint.theme.series[worker % 8], strength));
  };
  paint.fill(rect, colour(task.first_owner));
  if (task.owner == task.first_owner) return;
  paint.fill(Rect(rect).cut_bottom(rect.h / 2), colour(task.owner));
  paint.fill(rect.with_height(std::clamp(rect.h / 6, 0.7F, 3.0F)), paint.theme.text);
}

// Each worker's own tasks lie together, so a number on the first tells them apart without colour.
void number_owners(Painter& paint, const Tiles& tiles, const std::vector<Crew::Task>& tasks) {
  std::vector<Rect> badges;
  for (int task = 0; task < std::ssize(tasks); ++task) {
    const int owner = tasks[task].first_owner;
    if (task > 0 && tasks[task - 1].first_owner == owner) continue;
    const Rect tile = tiles.of(task);
    const Rect badge{std::min(tile.x, tiles.area.right() - 20),
                     std::min(tile.y, tiles.area.bottom() - 17), 20, 17};
    const auto meets = [&](Rect other) { return !other.clipped_to(badge).empty(); };
    if (std::ranges::any_of(badges, meets)) continue;
    badges.push_back(badge);
    paint.fill(badge, paint.theme.card, 3);
    paint.outline(badge, paint.theme.series[owner % 8], 3, 1.5F);
    paint.text(badge, std::to_string(owner + 1), {12, paint.theme.text, Face::bold}, Align::centre);
  }
}

}  // namespace

Tiles::Tiles(Rect rect, int count) : area(rect) {
  constexpr float largest = 110;
  columns = static_cast<int>(std::ceil(
      std::max(std::sqrt(static_cast<float>(count) * rect.w / rect.h), rect.w / largest)));
  while (std::ceil(static_cast<float>(count) / static_cast<float>(columns)) * rect.w /
             static_cast<float>(columns) >
         rect.h)
    ++columns;
  side = rect.w / static_cast<float>(columns);
}

Rect Tiles::of(int task, int length) const {
  const int row = task / columns;
  return {area.x + side * static_cast<float>(task % columns),
          area.y + side * static_cast<float>(row), side * static_cast<float>(length), side};
}

int Tiles::at(Point point) const {
  return static_cast<int>((point.y - area.y) / side) * columns +
         std::min(columns - 1, static_cast<int>((point.x - area.x) / side));
}

void draw_tiles(Painter& paint, const Tiles& tiles, const Crew& crew, const counting::Plan& plan) {
  const std::vector<Crew::Task>& tasks = crew.tasks();
  const auto total = static_cast<int>(tasks.size());
  for (int task = 0, length = 1; task < total; task += length) {
    // Thousands of tiles are drawn as runs, and parted by lines afterwards.
    length = 1;
    while (task + length < total && (task + length) % tiles.columns != 0 &&
           look_alike(tasks[task], tasks[task + length]))
      ++length;
    draw_tile(paint, tiles.of(task, length), tasks[task]);
  }
  const float gap = tiles.side > 30 ? 4 : 1;
  for (int i = 1; tiles.side >= 4 && i < tiles.columns; ++i)
    paint.fill({tiles.of(i).x - gap / 2, tiles.area.y, gap, tiles.area.h}, paint.theme.card);
  for (int first = tiles.columns; tiles.side >= 4 && first < total; first += tiles.columns) {
    paint.fill({tiles.area.x, tiles.of(first).y - gap / 2, tiles.area.w, gap}, paint.theme.card);
  }
  for (int task = 0; tiles.side >= 56 && task < total; ++task)
    draw_mini_board(paint, tiles.of(task).inset(tiles.side * 0.14F), plan.fixed_queens(task));
  number_owners(paint, tiles, tasks);
}

}  // namespace stepback::draw
