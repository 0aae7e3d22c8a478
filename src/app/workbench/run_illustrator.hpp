// The frames of a workbench's animation.
#pragma once

#include "app/share/illustrator.hpp"

namespace stepback {

class RunIllustrator final : public Illustrator {
 public:
  explicit RunIllustrator(press::Show show) : show_(show) {}

  press::Figure figure(const Player& runs) const override;

 private:
  press::Show show_;
};

}  // namespace stepback
