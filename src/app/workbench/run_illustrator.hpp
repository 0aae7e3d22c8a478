// The figures of a workbench's runs: on the screen, and as the frames of an animation.
#pragma once

#include "app/share/illustrator.hpp"
#include "core/on_demand.hpp"
#include "press/retracing.hpp"
#include "press/run_figures.hpp"

namespace stepback {

// One for each run.
using Retracings = std::array<press::Retracing, 2>;

// A slice of the work on the runs' charts. True once there is none left.
STEPBACK_ON_DEMAND bool retrace(const Player& runs, Retracings& retracings,
                                const OutOfTime& out_of_time);
press::RunScene scene_of(const Player& runs, const Retracings& retracings);

class RunIllustrator final : public Illustrator {
 public:
  explicit RunIllustrator(press::Show show) : show_(show) {}

  bool prepare(const Player& runs, const OutOfTime& out_of_time) override;
  void foresee(const Player& runs) override;
  press::Figure figure(const Player& runs) const override;

 private:
  press::Show show_;
  Retracings retracings_;
  std::vector<press::Finale> finales_;
};

}  // namespace stepback
