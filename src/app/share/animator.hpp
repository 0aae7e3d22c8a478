// Turns a range of steps into the frames of a GIF, on a copy of the runs and a slice at a time. The
// platform draws each frame when its encoder has room, and saves the file.
//
//   if (const auto* frame = animator.frame()) { /* draw it */ animator.move_on(); }
#pragma once

#include "app/screen_state.hpp"
#include "app/share/storyboard.hpp"
#include "press/raster.hpp"

namespace stepback {

struct AnimationFrame {
  Count step;
  press::Figure figure;
  press::Look look;
  // These two are the same for every frame.
  press::Extent sheet;
  press::PixelSize size;
  // Of a second, for which it is shown.
  int hundredths;
  // Only the last frame has it.
  std::string file_name;
};

class Animator {
 public:
  explicit Animator(Outbox& outbox);
  Animator(const Animator&) = delete;
  Animator& operator=(const Animator&) = delete;
  ~Animator();

  // What start() would make, as a sentence. It is quick, and throws InputError as start() would.
  static std::string forecast(const ScreenState& screen, const AnimationPlan& plan);

  // Of the screen's runs as they are now; what it does later changes nothing. Throws InputError.
  void start(const ScreenState& screen, const AnimationPlan& plan);
  // Also for the platform, once the file is saved or has failed.
  void cancel();
  // Throws InputError, and then gives it up.
  void tick(const OutOfTime& out_of_time);

  bool running() const { return job_ != nullptr; }
  // It has nothing to do until the platform has taken a frame, or saved the file.
  bool waits() const;
  // From 0 to 1, and in words.
  double share_done() const;
  std::string progress() const;

  // Another for each animation, and 0 while there is none.
  int serial() const { return running() ? started_ : 0; }
  // Null until the next is ready. It stays until move_on().
  const AnimationFrame* frame() const;
  void move_on();

 private:
  class Job;

  Outbox& outbox_;
  std::unique_ptr<Job> job_;
  int started_ = 0;
};

}  // namespace stepback
