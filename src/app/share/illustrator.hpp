// Makes one of a screen's figures for a copy of its runs, at whatever step that copy has reached.
// It keeps all else that it needs, so the screen may change or be left meanwhile.
#pragma once

#include "app/workbench/player.hpp"
#include "press/figure.hpp"

namespace stepback {

class Illustrator {
 public:
  virtual ~Illustrator() = default;

  // As ScreenState::prepare_figure.
  virtual bool prepare(const Player& /*runs*/, const OutOfTime& /*out_of_time*/) { return true; }
  // The runs are at an animation's last step, and prepared. Its frames are asked for next.
  virtual void foresee(const Player& runs) = 0;
  // Its caption is the step's sentence.
  virtual press::Figure figure(const Player& runs) const = 0;
};

}  // namespace stepback
