#include "app/share/storyboard.hpp"

#include <algorithm>

namespace stepback {

Storyboard::Storyboard(Count from, Count to) : from_(from), to_(to) {
  constexpr Count gaps = AnimationPlan::most_frames - 1;
  // 1, 2, 5, 10, 20, 50…
  for (int turn = 0; to - from > gaps * stride_; ++turn)
    stride_ = turn % 3 == 1 ? stride_ / 2 * 5 : stride_ * 2;
}

int Storyboard::frames() const {
  return static_cast<int>((to_ - from_ + stride_ - 1) / stride_) + 1;
}

Count Storyboard::step_of(int frame) const { return std::min(to_, from_ + frame * stride_); }

std::string Storyboard::thinning() const {
  return stride_ == 1 ? "" : concat("1 step in ", grouped(stride_), " is shown");
}

}  // namespace stepback
