// What the app says about itself: its sentence, its address, and its state as JSON.
#include <nlohmann/json.hpp>

#include "app/app.hpp"
#include "runs/narration.hpp"

namespace stepback {
namespace {

Json run_state(const Player::Run& run) {
  Json json = report(run.spec, run.machine());
  if (run.spec.is_on(Key::all)) {
    Json& solutions = json["solutions"] = Json::array();
    for (const Board& solution : solutions_so_far(run))
      solutions.push_back(run.spec.instance->as_listed(run.spec, solution));
  }
  json["params"] = parameters_json(run.spec, run.timeline.step());
  return json;
}

Json verdict_state(const sudoku::FastSolver* solver) {
  if (solver == nullptr) return nullptr;
  Json solutions = Json::array();
  for (const Board& solution : solver->solutions()) solutions.push_back(sudoku::to_line(solution));
  return {{"status", name_of(solver->status())},
          {"unique", solver->settled() ? Json(*solver->unique()) : Json()},
          {"solutions", std::move(solutions)},
          {"steps", solver->counters().steps}};
}

Sentence describe_draft(const Workbench& bench) {
  const Editor& editor = *bench.editor();
  if (&bench.problem() == &sudoku::problem()) {
    if (const auto clash = describe_clash(bench.puzzle())) return bad(capitalised(*clash), '.');
    const bool blank = bench.puzzle() == sudoku::Grid::blank(bench.puzzle().box);
    return blank || bench.verdict() == nullptr ? say("Pick a cell and enter its given.")
                                               : explain_verdict(*bench.verdict());
  }
  if (queens::position_of(editor.draft()).queens.empty())
    return say("Pick a square to put a queen on it, and again to take it off.");
  return judge_position(editor.position());
}

}  // namespace

Sentence App::narration() const {
  if (!on_workbench()) return shown_state()->narration();
  if (workbench().editor()) return describe_draft(workbench());
  if (workbench().quiz()) return workbench().quiz()->narration();
  const auto& runs = workbench().player().runs();
  Sentence first = narrate(runs[0].spec, runs[0].machine());
  if (runs.size() == 1) return first;
  return say(strong("A: "), first, strong(" B: "), narrate(runs[1].spec, runs[1].machine()));
}

bool App::too_fast_to_read() const {
  if (!on_workbench()) return shown_state()->busy();
  const Player& player = workbench().player();
  const bool judging = workbench().verdict() != nullptr && workbench().verdict()->working();
  return (judging && workbench().editor()) || player.seeking() ||
         (player.playing() && player.speed() > 4);
}

std::string App::address() const {
  Fragment fragment =
      on_workbench() ? fragment_of(workbench().address()) : shown_state()->address();
  if (course_.lesson() != nullptr) {
    fragment.add("lesson", course_.lesson()->name);
    fragment.add("card", std::to_string(course_.card_index() + 1));
  }
  if (embedded_) fragment.add("embed", "1");
  return fragment.text();
}

Json App::workbench_state() const {
  const Player& player = workbench().player();
  Json json = run_state(player.first());
  if (workbench().comparing()) json["vs"] = run_state(player.runs()[1]);
  json["link"] = fragment_of(workbench().link()).text();
  json["step"] = player.step();
  json["horizon"] = player.horizon();
  json["end_known"] = player.end_known();
  json["playing"] = player.playing();
  json["seeking"] = player.seeking();
  json["speed"] = player.speed();
  json["editing"] = workbench().editor().has_value();
  if (workbench().quiz()) json["quiz"] = workbench().quiz()->state();
  if (const Estimate* estimate = workbench().estimate())
    json["estimate"] = {{"runs", estimate->runs()}, {"solved", estimate->solved()}};
  if (screen_ == Screen::sudoku) json["verdict"] = verdict_state(workbench().verdict());
  return json;
}

Json App::state() const {
  Json json = on_workbench() ? workbench_state() : shown_state()->state();
  if (!on_workbench()) json.update({{"link", shown_state()->address().text()}, {"seeking", false}});
  const std::string error = prompt_                          ? prompt_->error
                            : notice() && notice()->is_error ? notice()->text
                                                             : "";
  if (course_.lesson() != nullptr) {
    json["lesson"] = {{"name", course_.lesson()->name},
                      {"card", course_.card_index() + 1},
                      {"done", course_.card_done()},
                      {"response", course_.response().text()}};
  }
  json["screen"] = name_of(screen_);
  json["address"] = address();
  json["busy"] = busy();
  json["narration"] = narration().text();
  json["error"] = error.empty() ? Json() : Json(error);
  json["notice"] = notice() && !notice()->is_error ? Json(notice()->text) : Json();
  return json;
}

}  // namespace stepback
