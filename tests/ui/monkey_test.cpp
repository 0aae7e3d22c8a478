// The monkey at the real screens: it taps, drags and types, where the app's own sends commands.
#include "app/monkey.hpp"

#include "draw/recording_canvas.hpp"
#include "ui/view.hpp"

using namespace stepback;
using namespace stepback::ui;

namespace {

// Unlike a Stage it never waits for work to end, since a tap may start a count that takes hours.
class Playpen {
 public:
  App app;
  int commands_sent = 0;

  explicit Playpen(Monkey& monkey) : monkey_(monkey) {}

  void frame() {
    canvas_.strokes.clear();
    view_.fit_to(window_, {.reduced_motion = true});
    for (const Command& command : view_.draw(time_ += 0.05)) {
      app.send(command);
      ++commands_sent;
    }
    REQUIRE(canvas_.open_clips == 0);
    REQUIRE(std::ranges::all_of(canvas_.strokes, [](const RecordingCanvas::Stroke& stroke) {
      return std::isfinite(stroke.bounds.right() + stroke.bounds.bottom());
    }));
    app.tick(0.05, [] { return true; });
    app.take_effects();
  }

  void resize() {
    window_ = monkey_.pick<Point>({{360, 640}, {844, 390}, {1100, 620}, {1100, 620}, {200, 150}});
    frame();
  }

  void activate(const std::string& name) {
    view_.activate(name);
    frame();
    frame();
  }

  void act() {
    const Point at = point_on_a_control();
    const int action = monkey_.below(12);
    if (app.prompt()) {
      app.send(text_command(Verb::answer, monkey_.pasted()));
      app.send({Verb::cancel_question});
    } else if (action < 8) {
      const bool touch = monkey_.below(2) == 0;
      const Point to = action < 6 ? at : point_on_a_control();
      view_.point({PointerKind::press, at, touch, 1, time_});
      frame();
      view_.point({PointerKind::move, to, touch, 1, time_});
      frame();
      view_.point({PointerKind::release, to, touch, 1, time_});
    } else if (action < 11) {
      view_.press(monkey_.pick({" ", "ArrowRight", "ArrowLeft", "ArrowDown", "Home", "Tab", "Enter",
                                "Escape", "5", "?"}));
    } else {
      view_.point({PointerKind::wheel, at, false, static_cast<float>(monkey_.below(9) - 4), time_});
    }
    frame();
  }

 private:
  Point point_on_a_control() {
    const Context& ui = view_.surface();
    if (ui.widgets.empty()) return {};
    const Rect rect = ui.widgets[monkey_.below(static_cast<int>(ui.widgets.size()))].rect;
    const auto share = [&] { return static_cast<float>(monkey_.below(100)) / 100; };
    return Point{rect.x + rect.w * share(), rect.y + rect.h * share()} * ui.zoom;
  }

  Monkey& monkey_;
  RecordingCanvas canvas_;
  View view_{canvas_, app};
  Point window_;
  double time_ = 0;
};

std::vector<std::string> every_screen_and_algorithm(const App& app) {
  std::vector<std::string> links{"#code?example=mistake",  "#code?assignment=constraints",
                                 "#experiment?name=exams", "#grade?name=australia",
                                 "#model?edit=1",          "#model?quiz=2",
                                 "#lesson?name=crossover"};
  for (const ScreenState* screen : app.screens().all) links.push_back(concat('#', screen->name()));
  for (const Problem* problem : problems()) {
    for (const Algorithm& algorithm : problem->algorithms)
      links.push_back(concat('#', problem->name, "?step=7&algorithm=", algorithm.name));
  }
  return links;
}

}  // namespace

TEST_CASE("random input breaks no screen, and the link reproduces what is shown") {
  Monkey monkey(1);
  Playpen pen(monkey);
  const std::vector<std::string> links = every_screen_and_algorithm(pen.app);
  for (const std::string& link : links) {
    CAPTURE(link);
    for (const bool shares : {false, true}) {
      pen.app.send(text_command(Verb::open_link, link));
      REQUIRE(pen.app.state()["error"].is_null());
      if (pen.app.shows(pen.app.screens().code)) {
        pen.app.send({Verb::run_code});
        finish_job(pen.app, {wrong_run()}, "8\n");
      }
      pen.resize();
      if (shares) pen.activate("share");
      for (int turn = 0; turn < (shares ? 10 : 30); ++turn) pen.act();
      check_link(pen.app, false);
    }
  }
  CHECK(pen.commands_sent > 2 * std::ssize(links));
}
