// Every task as a tile: pale while it waits, solid when done, and half in the thief's colour if
// stolen.
#include "ui/screens.hpp"

namespace stepback::ui {
namespace {

struct Tiles {
  Rect area;
  int columns = 1;
  float side = 0;

  Tiles(Rect rect, int count) : area(rect) {
    constexpr float largest = 110;
    columns = static_cast<int>(std::ceil(
        std::max(std::sqrt(static_cast<float>(count) * rect.w / rect.h), rect.w / largest)));
    while (std::ceil(static_cast<float>(count) / static_cast<float>(columns)) * rect.w /
               static_cast<float>(columns) >
           rect.h)
      ++columns;
    side = rect.w / static_cast<float>(columns);
  }

  Rect of(int task, int length = 1) const {
    const int row = task / columns;
    return {area.x + side * static_cast<float>(task % columns),
            area.y + side * static_cast<float>(row), side * static_cast<float>(length), side};
  }

  int at(Point point) const {
    return static_cast<int>((point.y - area.y) / side) * columns +
           std::min(columns - 1, static_cast<int>((point.x - area.x) / side));
  }
};

bool look_alike(const Crew::Task& a, const Crew::Task& b) {
  return a.first_owner == b.first_owner && a.owner == b.owner && a.stage == b.stage;
}

void draw_tile(Context& ui, Rect rect, const Crew::Task& task) {
  const float strength = task.stage == Crew::Stage::done      ? 1
                         : task.stage == Crew::Stage::running ? 0.6F
                                                              : 0.25F;
  const auto colour = [&](int worker) {
    return ui.theme.card.mixed(ui.theme.series[worker % 8], strength);
  };
  ui.paint.fill(rect, colour(task.first_owner));
  if (task.owner != task.first_owner)
    ui.paint.fill(Rect(rect).cut_bottom(rect.h / 2), colour(task.owner));
}

void draw_tiles(Context& ui, const Tiles& tiles, const CountScreen& count) {
  const std::vector<Crew::Task>& tasks = count.count().crew().tasks();
  const auto total = static_cast<int>(tasks.size());
  for (int task = 0, length = 1; task < total; task += length) {
    // Thousands of tiles are drawn as runs, and parted by lines afterwards.
    length = 1;
    while (task + length < total && (task + length) % tiles.columns != 0 &&
           look_alike(tasks[task], tasks[task + length]))
      ++length;
    draw_tile(ui, tiles.of(task, length), tasks[task]);
  }
  const float gap = tiles.side > 30 ? 4 : 1;
  for (int i = 1; tiles.side >= 4 && i < tiles.columns; ++i)
    ui.paint.fill({tiles.of(i).x - gap / 2, tiles.area.y, gap, tiles.area.h}, ui.theme.card);
  for (int first = tiles.columns; tiles.side >= 4 && first < total; first += tiles.columns) {
    ui.paint.fill({tiles.area.x, tiles.of(first).y - gap / 2, tiles.area.w, gap}, ui.theme.card);
  }
  for (int task = 0; tiles.side >= 56 && task < total; ++task)
    mini_board(ui, tiles.of(task).inset(tiles.side * 0.14F), count.plan().fixed_queens(task));
}

void show_task(Context& ui, Rect tile, int index) {
  const CountScreen& count = ui.app.screens().count;
  const Crew::Task& task = count.count().crew().tasks()[index];
  constexpr std::array stages{"waiting", "running", "done"};
  ui.paint.outline(tile.inset(-1), ui.theme.text, 0, 2);
  ui.show_tooltip(tile,
                  concat("Task ", grouped(index + 1), ", ", stages[static_cast<int>(task.stage)],
                         ". Owned by worker ", task.first_owner + 1,
                         task.owner == task.first_owner
                             ? "."
                             : concat(", and stolen by worker ", task.owner + 1, '.')));
  ui.tooltip_board = count.plan().fixed_queens(index);
}

}  // namespace

void task_map(Context& ui, Rect rect) {
  const CountScreen& count = ui.app.screens().count;
  const auto total = static_cast<int>(count.plan().tasks().size());
  if (total == 0) {
    remark(ui, rect, "tasks",
           say("No queens fit round the edge of this board, so there is nothing to search."));
    return;
  }
  ui.paint.text(rect.cut_bottom(18, 2),
                "Pale: waiting. Two colours: stolen. Point at one for its board.",
                {12, ui.theme.dim});
  const Tiles tiles(rect, total);
  draw_tiles(ui, tiles, count);
  const Interaction state = ui.interact({.name = "tasks",
                                         .role = Role::picture,
                                         .label = "The tasks. Arrow keys show each one's board.",
                                         .rect = rect});
  int shown = ui.hovering(rect) ? tiles.at(ui.pointer.at) : none;
  if (state.focused) shown = arrow_cursor(ui, "tasks", total, tiles.columns);
  if (shown >= 0 && shown < total) show_task(ui, tiles.of(shown), shown);
}

}  // namespace stepback::ui
