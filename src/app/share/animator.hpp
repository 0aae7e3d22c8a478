// STAND-IN
#pragma once

#include "app/screen_state.hpp"

namespace stepback {

struct AnimationPlan {
  static constexpr Count most_frames = 600;

  press::Show show;
  press::Look look;
  Count from;
  Count to;
  double frames_a_second;
};

class Animator {
 public:
  explicit Animator(Outbox& outbox) : outbox_(outbox) {}

  // Of the screen's runs as they are now; what it does later changes nothing. Throws InputError.
  void start(const ScreenState&, const AnimationPlan&) { outbox_.tell("Not yet."); }
  void cancel() {}
  void tick(const OutOfTime&) {}

  bool running() const { return false; }
  // From 0 to 1, and in words.
  double share_done() const { return 0; }
  std::string progress() const { return ""; }

 private:
  Outbox& outbox_;
};

}  // namespace stepback
