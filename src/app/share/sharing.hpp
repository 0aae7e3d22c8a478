// STAND-IN
#pragma once

#include "app/share/animator.hpp"

namespace stepback {

enum class FigureFormat { svg, png };

class Sharing {
 public:
  explicit Sharing(Outbox& outbox) : outbox_(outbox), animator_(outbox) {}

  // False for a command that is not about sharing. Throws InputError.
  bool handle(const Command& command, ScreenState& shown);
  void tick(ScreenState&, const OutOfTime& out_of_time) { animator_.tick(out_of_time); }
  bool busy() const { return animator_.running(); }

  // The figure that is chosen, which save_picture and copy_picture are about, and how it looks.
  press::Figure figure(const ScreenState& shown) const {
    return shown.figure(shown.figures().at(0));
  }
  press::Look look() const { return {}; }

  Animator& animator() { return animator_; }
  const Animator& animator() const { return animator_; }

 private:
  Outbox& outbox_;
  Animator animator_;
};

}  // namespace stepback
