// The state behind a screen that is not a workbench.
#pragma once

#include "app/outbox.hpp"
#include "runs/fragment.hpp"
#include "runs/report.hpp"
#include "runs/sentence.hpp"

namespace stepback {

class ScreenState {
 public:
  virtual ~ScreenState() = default;

  // These throw InputError, and then nothing has changed. open() refuses leftover fields.
  virtual void open(Fragment& link) = 0;
  virtual void handle(const Command& command) = 0;

  // Called each time that the screen comes into view, before anything is asked of it.
  virtual void show() {}

  // Called whichever screen is shown, and between frames when a worker replies.
  virtual void pump(const OutOfTime& /*out_of_time*/) {}
  // Called once a frame while it is shown. It may throw InputError.
  virtual void tick(double /*seconds*/, const OutOfTime& /*out_of_time*/) {}
  virtual bool busy() const = 0;

  virtual Fragment address() const = 0;
  virtual Sentence narration() const = 0;
  virtual Json state() const = 0;
};

}  // namespace stepback
