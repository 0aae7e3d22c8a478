#include "app/share/remote.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/app.hpp"
#include "core/input_error.hpp"

namespace stepback::remote {
namespace {

const Player* free_player(const App& app) {
  const bool is_free = app.on_workbench() && !app.workbench().draft() && !app.workbench().quiz();
  return is_free ? &app.workbench().player() : nullptr;
}

bool has_failed(const App& app) { return app.notice() && app.notice()->is_error; }

Json run_progress(const Player& player) {
  Json run = Json::object();
  run["step"] = player.step();
  run["steps"] = player.end_known() ? Json(player.horizon()) : Json();
  run["status"] = name_of(player.first().machine().state().status);
  run["ended"] = player.at_end();
  run["playing"] = player.playing();
  run["seeking"] = player.seeking();
  return run;
}

Json quiz_progress(const App& app, const Quiz& quiz) {
  const bool on_card = app.course().lesson() != nullptr && !app.course().strayed();
  Json marks = Json::object();
  marks["questions"] = quiz.length();
  marks["answered"] = quiz.marks().size();
  marks["right"] = std::ranges::count(quiz.marks(), true);
  marks["finished"] = quiz.finished();
  marks["assigned"] = on_card ? !app.course().lesson()->own()
                              : app.keeper().origin() == app.shown().address().brief();
  return marks;
}

Json lesson_progress(const Course& course) {
  Json lesson = Json::object();
  lesson["card"] = course.card_index() + 1;
  lesson["cards"] = course.lesson()->cards.size();
  lesson["done"] = course.card_done();
  return lesson;
}

// From where it is going, since a key may come before the last one's step has been taken.
bool can_step(const Player& player, bool forward) {
  const std::optional<Count> step = player.seeking() ? player.destination() : player.step();
  if (!step) return true;
  return forward ? !player.end_known() || *step < player.horizon() : *step > 0;
}

}  // namespace

// The link is first tried in an app with nothing stored, so that neither a refusal nor its words
// can depend on what the user has saved.
std::string open(App& app, std::string_view link) {
  try {
    Fragment fields = Fragment::parse(link);
    fields.take_flag("embed");
    App trial;
    trial.send(text_command(Verb::open_link, fields.text()));
    if (has_failed(trial)) return trial.notice()->text;
    if (trial.course().lesson() == nullptr) drop_page_fields(fields);
    app.open_for_page(fields.text());
  } catch (const InputError& error) {
    return error.what();
  }
  return has_failed(app) ? "it could not be opened" : "";
}

bool make(App& app, Move move, double step) {
  // A replay of the user's own work may only be paused, as when its slide is left.
  if (free_player(app) == nullptr && move != Move::pause) return false;
  switch (move) {
    case Move::step: app.send({Verb::step}); break;
    case Move::back: app.send({Verb::back}); break;
    case Move::seek: app.send({Verb::seek, 0, step}); break;
    case Move::pause: app.send({Verb::pause}); break;
    case Move::play: app.send({Verb::play}); break;
  }
  return true;
}

Json report(const App& app) {
  const Player* player = free_player(app);
  const Quiz* quiz =
      app.on_workbench() && app.workbench().quiz() ? &*app.workbench().quiz() : nullptr;
  const ShelvedLesson* lesson = app.course().lesson();
  Json all = Json::object();
  all["attempt"] = quiz != nullptr ? quiz->attempt() : 0;
  Json& progress = all["progress"];
  progress["screen"] = app.shown().name();
  progress["run"] = player != nullptr ? run_progress(*player) : Json();
  progress["quiz"] = quiz != nullptr ? quiz_progress(app, *quiz) : Json();
  progress["lesson"] = lesson != nullptr && !lesson->own() ? lesson_progress(app.course()) : Json();
  return all;
}

bool uses_step_key(const App& app, bool forward, bool is_arrow) {
  const Screens& screens = app.screens();
  if (const Player* player = free_player(app)) return can_step(*player, forward);
  // The arrows lead into a question's answers.
  if (app.on_workbench())
    return is_arrow && app.workbench().quiz() && !app.workbench().quiz()->over();
  if (app.shows(screens.code))
    return screens.code.recording() != nullptr && can_step(screens.code.player(), forward);
  if (app.shows(screens.checker))
    return forward ? screens.checker.at() < screens.checker.length() : screens.checker.at() > 0;
  return false;
}

}  // namespace stepback::remote
