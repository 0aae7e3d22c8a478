// AC-3's queue: the arc just taken, and those that wait, in reading order. Of a long queue it shows
// a stretch, and the arcs that the last step added at the end.
#pragma once

#include "draw/painter.hpp"
#include "problems/csp/instance.hpp"

namespace stepback::draw {

class ArcQueuePicture {
 public:
  struct Slot {
    enum class Kind { arc, earlier, later };

    Kind kind;
    Rect rect;
    // Into the queue. Where the slot stands for arcs that are left out, it is the `first` that
    // shows the nearest of them.
    int index;
    int left_out = 0;
  };

  // The heights that a model's queue needs and would like, with slots this tall.
  static float least_height(const Painter& paint, const csp::Model& model, float width,
                            float slot_height);
  static float full_height(const Painter& paint, const csp::Model& model, float width,
                           float slot_height);

  // The spec and the insight must outlive it. `first` is the first waiting arc to show.
  ArcQueuePicture(const Painter& paint, Rect rect, const RunSpec& spec, const Machine& machine,
                  const Insight& insight, float slot_height = 26, int first = 0);

  void draw(Painter& paint) const;

  const std::vector<Slot>& slots() const { return slots_; }
  // The first, unless another was picked by hand; none if the next step takes no arc.
  int next() const { return next_; }
  bool was_added(int index) const {
    return index >= std::ssize(insight_.queue) - insight_.appended;
  }
  // "Took SA>V. 7 arcs wait, 2 just added (+)."
  Sentence summary() const;
  float summary_height(const Painter& paint, float width) const;

 private:
  const csp::Model& model_;
  const Insight& insight_;
  Rect rect_;
  int next_;
  std::vector<Slot> slots_;
};

}  // namespace stepback::draw
