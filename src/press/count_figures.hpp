// The figures of a count: its tasks, and what each worker did when.
#pragma once

#include "counting/parallel_count.hpp"
#include "press/figure.hpp"

namespace stepback::press {

// What it refers to must outlive its figures.
struct CountScene {
  int n;
  const counting::Plan& plan;
  const Crew& crew;
  bool stealing;
  bool started;
  double seconds;
};

// Neither has a caption or a link yet. The plan must have tasks.
Figure task_figure(const CountScene& scene);
Figure worker_figure(const CountScene& scene);

}  // namespace stepback::press
