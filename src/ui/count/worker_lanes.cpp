// Pointing at a worker's lane.
#include "draw/charts/worker_lanes.hpp"
#include "ui/count/count_screen.hpp"

namespace stepback::ui {
namespace {

std::string describe_mark(const LaneMark& mark) {
  if (const auto* steal = std::get_if<Crew::Steal>(&mark.what))
    return concat("Stole ", plural(steal->tasks, "task"), " from worker ", steal->victim + 1);
  const auto& stretch = std::get<Crew::Stretch>(mark.what);
  return concat(stretch.tasks == 1 ? concat("Task ", grouped(stretch.first_task + 1))
                                   : plural(stretch.tasks, "task"),
                stretch.first_owner == mark.worker
                    ? ""
                    : concat(" stolen from worker ", stretch.first_owner + 1),
                ": ", counting::duration_in_words(stretch.end - stretch.start));
}

}  // namespace

void worker_lanes(Context& ui, Rect rect) {
  const TimedCount& count = ui.app.screens().count.count();
  const Crew& crew = count.crew();
  const DrawnLanes lanes = draw_worker_lanes(ui.paint, rect, crew, count.seconds(),
                                             count.phase() == CountScreen::Phase::done);
  for (const LaneMark& mark : lanes.marks) {
    if (ui.points_at(mark.rect)) ui.show_tooltip(mark.rect, describe_mark(mark));
  }
  expose(ui, lanes.area, "lanes", lanes_in_words(crew));
}

}  // namespace stepback::ui
