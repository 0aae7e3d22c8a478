#include "app/workbench/run_reports.hpp"

#include <nlohmann/json.hpp>

#include "runs/link.hpp"
#include "runs/narration.hpp"

namespace stepback {
namespace {

Json run_state(const Player::Run& run) {
  Json json = report(run.spec, run.machine());
  if (run.spec.is_on(Key::all)) {
    Json& solutions = json["solutions"] = Json::array();
    for (const Board& solution : run.solutions())
      solutions.push_back(run.spec.instance->solution_json(run.spec, solution));
  }
  json["params"] = parameters_json(run.spec, run.timeline.step());
  return json;
}

}  // namespace

Sentence narrate_runs(const Player& player) {
  const auto& runs = player.runs();
  Sentence first = narrate(runs[0].spec, runs[0].machine());
  if (!player.comparing()) return first;
  return say(strong("A: "), first, strong(" B: "), narrate(runs[1].spec, runs[1].machine()));
}

Json report_runs(const Player& player) {
  Json json = run_state(player.first());
  if (player.comparing()) json["vs"] = run_state(player.runs()[1]);
  json["link"] = fragment_of({player.specs(), player.step()}).text();
  json["step"] = player.step();
  json["horizon"] = player.horizon();
  json["end_known"] = player.end_known();
  json["playing"] = player.playing();
  json["seeking"] = player.seeking();
  json["speed"] = player.speed();
  return json;
}

}  // namespace stepback
