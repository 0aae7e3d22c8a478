#include "app/workbench/run_illustrator.hpp"

#include "app/workbench/run_reports.hpp"

namespace stepback {

bool retrace(const Player& runs, Retracings& retracings, const OutOfTime& out_of_time) {
  for (std::size_t side = 0; side < runs.runs().size(); ++side) {
    const Player::Run& run = runs.runs()[side];
    if (!retracings[side].advance(run.spec, run.timeline, out_of_time)) return false;
  }
  return true;
}

press::RunScene scene_of(const Player& runs, const Retracings& retracings) {
  press::RunScene scene{.hurried = true};
  for (std::size_t side = 0; side < runs.runs().size(); ++side) {
    const Player::Run& run = runs.runs()[side];
    scene.runs.push_back({&run.spec, &run.timeline, runs.comparing() ? title_of(runs, side) : "",
                          retracings[side].history(run.spec, run.timeline)});
  }
  return scene;
}

bool RunIllustrator::prepare(const Player& runs, const OutOfTime& out_of_time) {
  if (show_ == press::Show::charts) return retrace(runs, retracings_, out_of_time);
  return press::lay_out(runs.first().spec, show_, out_of_time);
}

void RunIllustrator::foresee(const Player& runs) {
  const press::RunScene scene = scene_of(runs, retracings_);
  finales_.reserve(scene.runs.size());
  for (const press::RunScene::Run& run : scene.runs) finales_.push_back(press::finale_of(run));
}

press::Figure RunIllustrator::figure(const Player& runs) const {
  press::RunScene scene = scene_of(runs, retracings_);
  for (std::size_t side = 0; side < finales_.size(); ++side)
    scene.runs[side].finale = &finales_[side];
  scene.caption = narrate_runs(runs);
  scene.steady = true;
  return press::run_figure(scene, show_);
}

}  // namespace stepback
