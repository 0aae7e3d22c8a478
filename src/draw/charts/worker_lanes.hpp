// One lane for each worker: its tasks, its steals and its idle gaps.
#pragma once

#include <variant>

#include "draw/painter.hpp"
#include "jobs/crew.hpp"

namespace stepback::draw {

struct LaneMark {
  Rect rect;
  int worker;
  std::variant<Crew::Stretch, Crew::Steal> what;
};

struct DrawnLanes {
  Rect area;
  std::vector<LaneMark> marks;  // in the order drawn
};

// `now` is in seconds. The axis leaves room to grow until the work is `done`.
DrawnLanes draw_worker_lanes(Painter& paint, Rect rect, const Crew& crew, double now, bool done);
// For those who cannot see them.
std::string lanes_in_words(const Crew& crew);

}  // namespace stepback::draw
