// One lane for each worker: its tasks, its steals and its idle gaps.
#include "ui/screens.hpp"

namespace stepback::ui {
namespace {

class Lanes {
 public:
  Lanes(Context& ui, Rect track, double span) : ui_(ui), track_(track), span_(span) {}

  float x_of(double seconds) const {
    return track_.x + track_.w * static_cast<float>(std::min(seconds / span_, 1.0));
  }

  void draw(Rect lane, int index, double now) {
    const Crew& crew = ui_.app.screens().count.count().crew();
    const Crew::Worker& worker = crew.workers()[index];
    ui_.paint.fill(lane, ui_.theme.page, 3);
    double free_from = 0;
    for (const Crew::Stretch& stretch : worker.stretches) {
      draw_idle(lane, free_from, stretch.start);
      draw_work(lane, stretch, index, 1);
      free_from = stretch.end;
    }
    if (worker.sent.empty()) {
      draw_idle(lane, free_from, now);
    } else {
      const Crew::Batch& batch = worker.sent[0];
      draw_work(lane,
                {std::max(free_from, batch.sent), now, batch.tasks[0],
                 static_cast<int>(batch.tasks.size()), crew.tasks()[batch.tasks[0]].first_owner},
                index, 0.6F);
    }
    for (const Crew::Steal& steal : worker.steals) {
      const Point tip{x_of(steal.time), lane.y + 5};
      ui_.paint.polygon(std::array{tip + Point{-5, -9}, tip + Point{5, -9}, tip}, ui_.theme.text);
      if (const Rect mark = Rect::around(tip, 10, 18); ui_.hovering(mark)) {
        ui_.show_tooltip(
            mark, concat("Stole ", plural(steal.tasks, "task"), " from worker ", steal.victim + 1));
      }
    }
  }

 private:
  Rect between(Rect lane, double from, double to) const {
    return {x_of(from), lane.y, x_of(to) - x_of(from), lane.h};
  }

  void draw_idle(Rect lane, double from, double to) {
    const Rect gap = between(lane, from, to);
    if (gap.w < 2) return;
    ui_.paint.fill(gap, ui_.theme.warn_wash);
    if (gap.w > 30) ui_.paint.text(gap, "idle", {12, ui_.theme.warn, Face::bold}, Align::centre);
  }

  void draw_work(Rect lane, const Crew::Stretch& stretch, int worker, float strength) {
    Rect block = between(lane, stretch.start, stretch.end);
    const bool one_task = stretch.tasks == 1 && block.w > 4;
    if (one_task) block.w -= 1.5F;
    if (block.w <= 0) return;
    ui_.paint.fill(block, ui_.theme.series[stretch.first_owner % 8].faded(strength),
                   one_task ? 3 : 0);
    if (one_task && block.w > 50 && strength == 1) {
      ui_.paint.text(block, concat("task ", stretch.first_task + 1),
                     {12, ui_.theme.card, Face::bold}, Align::centre);
    }
    if (!ui_.hovering(block)) return;
    ui_.show_tooltip(block,
                     concat(stretch.tasks == 1 ? concat("Task ", grouped(stretch.first_task + 1))
                                               : plural(stretch.tasks, "task"),
                            stretch.first_owner == worker
                                ? ""
                                : concat(" stolen from worker ", stretch.first_owner + 1),
                            ": ", counting::duration_in_words(stretch.end - stretch.start)));
  }

  Context& ui_;
  Rect track_;
  double span_;
};

}  // namespace

void worker_lanes(Context& ui, Rect rect) {
  const CountScreen& count = ui.app.screens().count;
  const double now = count.elapsed();
  const double span = count.phase() == CountScreen::Phase::done
                          ? std::max(now, 1e-4)
                          : std::pow(2, std::ceil(std::log2(std::max(now, 1.0))));
  ui.paint.text(rect.cut_bottom(18), "A triangle is a steal. Stolen work keeps its owner's colour.",
                {12, ui.theme.dim});
  Rect axis = rect.cut_bottom(20);
  const bool narrow = rect.w < 500;
  Rect names = rect.cut_left(narrow ? 34 : 86);
  axis.cut_left(names.w);
  ui.paint.text(axis, "0", {12, ui.theme.dim});
  ui.paint.text(axis, counting::duration_in_words(span / 2), {12, ui.theme.dim}, Align::centre);
  ui.paint.text(axis, counting::duration_in_words(span), {12, ui.theme.dim}, Align::right);

  Lanes lanes(ui, rect, span);
  std::string spoken;
  const Rect all = rect;
  const float pitch = rect.h / static_cast<float>(count.workers());
  for (int index = 0; index < count.workers(); ++index) {
    Rect name = names.cut_top(pitch);
    ui.paint.fill(name.cut_left(10, 5).with_height(10), ui.theme.series[index % 8], 2);
    ui.paint.text(name, concat(narrow ? "" : "Worker ", index + 1), {small_size, ui.theme.text});
    lanes.draw(rect.cut_top(pitch).inset(0, pitch > 25 ? 5 : 2.5F), index, now);
    const Crew::Worker& worker = count.count().crew().workers()[index];
    spoken += concat("Worker ", index + 1, ": busy for ", counting::duration_in_words(worker.busy),
                     ", ", plural(worker.steals.size(), "steal"), ". ");
  }
  expose(ui, all, "lanes", spoken);
}

}  // namespace stepback::ui
