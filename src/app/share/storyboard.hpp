// Which steps of a range become the frames of an animation.
#pragma once

#include "core/solver.hpp"
#include "press/figure.hpp"

namespace stepback {

struct AnimationPlan {
  static constexpr Count most_frames = 600;

  press::Show show;
  press::Look look;
  Count from;
  Count to;
  double frames_a_second;
};

class Storyboard {
 public:
  // `from` must not be after `to`.
  Storyboard(Count from, Count to);

  Count from() const { return from_; }
  Count to() const { return to_; }
  // 1, or else the least round number that keeps to the limit.
  Count stride() const { return stride_; }
  int frames() const;
  // The last step is always a frame.
  Count step_of(int frame) const;

  // "1 step in 50 is shown"; empty if all are.
  std::string thinning() const;

 private:
  Count from_;
  Count to_;
  Count stride_ = 1;
};

}  // namespace stepback
