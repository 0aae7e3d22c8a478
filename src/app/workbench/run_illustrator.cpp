#include "app/workbench/run_illustrator.hpp"

#include "app/workbench/run_reports.hpp"
#include "press/run_figures.hpp"

namespace stepback {

press::Figure RunIllustrator::figure(const Player& runs) const {
  press::RunScene scene{.caption = narrate_runs(runs)};
  for (const Player::Run& run : runs.runs()) scene.runs.push_back({&run.spec, &run.timeline});
  return press::run_figure(scene, show_);
}

}  // namespace stepback
