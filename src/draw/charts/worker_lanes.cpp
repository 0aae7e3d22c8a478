#include "draw/charts/worker_lanes.hpp"

#include "core/text.hpp"
#include "counting/parallel_count.hpp"

namespace stepback::draw {
namespace {

class Lanes {
 public:
  Lanes(Painter& paint, Rect track, double span) : paint_(paint), track_(track), span_(span) {}

  float x_of(double seconds) const {
    return track_.x + track_.w * static_cast<float>(std::min(seconds / span_, 1.0));
  }

  void draw(Rect lane, const Crew& crew, int index, double now) {
    const Crew::Worker& worker = crew.workers()[index];
    paint_.fill(lane, paint_.theme.page, 3);
    double free_from = 0;
    for (const Crew::Stretch& stretch : without_slivers(worker.stretches)) {
      draw_idle(lane, free_from, stretch.start);
      draw_work(lane, stretch, index, 1);
      free_from = stretch.end;
    }
    if (worker.sent.empty()) {
      draw_idle(lane, free_from, now);
    } else {
      const Crew::Batch& batch = worker.sent[0];
      draw_idle(lane, free_from, batch.sent);
      draw_work(lane,
                {std::max(free_from, batch.sent), now, batch.tasks[0],
                 static_cast<int>(batch.tasks.size()), crew.tasks()[batch.tasks[0]].first_owner},
                index, 0.6F);
    }
    for (const Crew::Steal& steal : worker.steals) {
      const Point tip{x_of(steal.time), lane.y + 5};
      paint_.polygon(std::array{tip + Point{-5, -9}, tip + Point{5, -9}, tip}, paint_.theme.text);
      marks.push_back({Rect::around(tip, 10, 18), index, steal});
    }
  }

  std::vector<LaneMark> marks;

 private:
  // A stretch that is too short to see takes in the next, if that follows at once.
  std::vector<Crew::Stretch> without_slivers(const std::vector<Crew::Stretch>& stretches) const {
    std::vector<Crew::Stretch> joined;
    for (const Crew::Stretch& next : stretches) {
      Crew::Stretch* last = joined.empty() ? nullptr : &joined.back();
      if (last != nullptr && last->first_owner == next.first_owner &&
          x_of(next.end) - x_of(last->start) < 4 && x_of(next.start) - x_of(last->end) < 0.5F) {
        last->end = next.end;
        last->tasks += next.tasks;
      } else {
        joined.push_back(next);
      }
    }
    return joined;
  }

  Rect between(Rect lane, double from, double to) const {
    return {x_of(from), lane.y, x_of(to) - x_of(from), lane.h};
  }

  void draw_idle(Rect lane, double from, double to) {
    const Rect gap = between(lane, from, to);
    if (gap.w < 2) return;
    paint_.fill(gap, paint_.theme.warn_wash);
    if (gap.w > 30) paint_.text(gap, "idle", {12, paint_.theme.warn, Face::bold}, Align::centre);
  }

  void draw_work(Rect lane, const Crew::Stretch& stretch, int worker, float strength) {
    Rect block = between(lane, stretch.start, stretch.end);
    const bool one_task = stretch.tasks == 1 && block.w > 4;
    if (one_task) block.w -= 1.5F;
    if (block.w <= 0) return;
    paint_.fill(block, paint_.theme.series[stretch.first_owner % 8].faded(strength),
                one_task && block.w > 12 ? 3 : 0);
    if (stretch.first_owner != worker)
      paint_.fill({block.x, block.bottom() - block.h * 0.2F, block.w, block.h * 0.1F},
                  paint_.theme.card);
    if (one_task && block.w > 50 && strength == 1) {
      paint_.text(block, concat("task ", stretch.first_task + 1),
                  {12, paint_.theme.card, Face::bold}, Align::centre);
    }
    marks.push_back({block, worker, stretch});
  }

  Painter& paint_;
  Rect track_;
  double span_;
};

}  // namespace

DrawnLanes draw_worker_lanes(Painter& paint, Rect rect, const Crew& crew, double now, bool done) {
  const auto workers = static_cast<int>(crew.workers().size());
  const double span =
      done ? std::max(now, 1e-4) : std::pow(2, std::ceil(std::log2(std::max(now, 1.0))));
  Rect axis = rect.cut_bottom(20);
  const bool narrow = rect.w < 500;
  Rect names = rect.cut_left(narrow ? 34 : 86);
  axis.cut_left(names.w);
  paint.text(axis, "0", {12, paint.theme.dim});
  if (axis.w > 200)
    paint.text(axis, counting::duration_in_words(span / 2), {12, paint.theme.dim}, Align::centre);
  paint.text(axis, counting::duration_in_words(span), {12, paint.theme.dim}, Align::right);

  Lanes lanes(paint, rect, span);
  const Rect all = rect;
  const float pitch = rect.h / static_cast<float>(workers);
  for (int index = 0; index < workers; ++index) {
    Rect name = names.cut_top(pitch);
    paint.fill(name.cut_left(10, 5).with_height(10), paint.theme.series[index % 8], 2);
    paint.text(name, concat(narrow ? "" : "Worker ", index + 1), {small_size, paint.theme.text});
    lanes.draw(rect.cut_top(pitch).inset(0, pitch > 25 ? 5 : 2.5F), crew, index, now);
  }
  return {all, std::move(lanes.marks)};
}

std::string lanes_in_words(const Crew& crew) {
  std::string spoken;
  int number = 0;
  for (const Crew::Worker& worker : crew.workers()) {
    spoken += concat("Worker ", ++number, ": busy for ",
                     counting::duration_in_words(crew.seconds_working(worker)), ", ",
                     plural(worker.steals.size(), "steal"), ". ");
  }
  return spoken;
}

}  // namespace stepback::draw
