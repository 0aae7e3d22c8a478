#include "app/workbench/run_reports.hpp"

#include <nlohmann/json.hpp>

#include "runs/link.hpp"
#include "runs/narration.hpp"
#include "study/estimate.hpp"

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

Sentence narrate_runs(const Player& player, char between) {
  const auto& runs = player.runs();
  Sentence first = narrate(runs[0].spec, runs[0].machine());
  if (!player.comparing()) return first;
  return say(strong("A: "), first, strong(between, "B: "),
             narrate(runs[1].spec, runs[1].machine()));
}

std::string title_of(const Player& player, std::size_t side) {
  const Player::Run& run = player.runs()[side];
  const Player::Run& other = player.runs()[1 - side];
  const RunSpec& spec = run.spec;
  std::string title = concat(side == 0 ? "A: " : "B: ", oriented(spec, spec.algorithm->title));
  for (const Key key : spec.algorithm->keys) {
    const Parameter& setting = parameter(key);
    const double value = spec.get_at(key, run.timeline.step());
    const bool turned = value != spec.get(key);
    const bool differs = other.spec.algorithm->takes(key)
                             ? value != other.spec.get_at(key, other.timeline.step()) ||
                                   spec.get(key) != other.spec.get(key)
                             : !is_shared(key) && value != spec.usual(key);
    // Two algorithms may have different limits that nobody chose.
    const bool chosen = spec.algorithm == other.spec.algorithm || spec.is_given(key) || turned ||
                        spec.has_own_default(key);
    if (!differs || !chosen) continue;
    if (key == Key::all) {
      title += value != 0 ? ", all solutions" : ", first solution";
    } else {
      title += concat(", ", setting.name, ' ', turned ? setting.format(spec.get(key)) + " → " : "",
                      value == largest_whole ? "none" : setting.format(value));
    }
  }
  const bool twin =
      side == 1 && fragment_of({{spec}}).brief() == fragment_of({{other.spec}}).brief();
  return twin ? title + ", the same run as A" : title;
}

std::string describe_steps_allowed(const RunSpec& spec) {
  const Count steps = steps_allowed(spec);
  const Count limit = spec.whole(Key::max_steps);
  const std::string schedule =
      spec.changes.empty()
          ? "This schedule"
          : concat("With its ", plural(spec.changes.size(), "change"), ", this schedule");
  if (limit >= steps) return concat(schedule, " allows ", plural(steps, "step"), '.');
  return concat(schedule, " is cut off at the limit of ", plural(limit, "step"), '.');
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
