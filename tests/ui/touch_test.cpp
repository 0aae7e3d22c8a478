// What fingers do: one gesture does one thing, and its effect is in view.
#include "ui/phone.hpp"

namespace stepback::ui {
namespace {

const std::string tuned_link = "#queens?n=8&algorithm=annealing&changes=100:decay:0.99&step=300";

}  // namespace

TEST_CASE("touch: a run answers a slider that is still under the thumb") {
  Phone phone("#queens?algorithm=annealing&step=50");
  const Point from = phone.thumb("decay");
  phone.stage.touch(PointerKind::press, from);
  phone.stage.touch(PointerKind::move, from + Point{-60, 3});
  CHECK(phone.driver.address() == Contains("changes=50:decay:"));
}

TEST_CASE("touch: a scroll that starts on a slider leaves it alone, however it slants") {
  for (const Point way : {Point{0, -90}, {50, -70}, {-70, -70}, {80, -45}}) {
    for (const int strides : {1, 30}) {
      Phone phone(tuned_link);
      const auto before = phone.driver.address();
      const float top = phone.stage.widget("narration").rect.y;
      phone.stage.drag(phone.on("temperature", 0.3F), way, strides);
      CHECK(phone.driver.address() == before);
      CHECK(phone.stage.widget("narration").rect.y < top - 25);
    }
  }
  Phone phone(tuned_link);
  const auto before = phone.driver.address();
  const Point from = phone.on("threshold", 0.1F);
  phone.stage.touch(PointerKind::press, from);
  phone.stage.touch(PointerKind::move, from + Point{0, -14});
  phone.stage.touch(PointerKind::move, from + Point{200, -16});
  phone.stage.touch(PointerKind::release, from + Point{200, -16});
  // The bar does not scroll, and a swipe up from it is still no tap.
  phone.stage.drag(phone.on("timeline", 0.9F), {4, -14}, 4);
  CHECK(phone.driver.address() == before);
}

TEST_CASE(
    "touch: a typed value stays when its thumb or label is touched, and a tap on the track moves "
    "it") {
  Phone phone(tuned_link + "&temperature=12");
  const auto before = phone.driver.address();
  phone.stage.tap(phone.thumb("temperature") + Point{9, 0});
  phone.stage.tap(phone.on("temperature", 0.1F) + Point{0, -24});
  phone.stage.tap(phone.thumb("timeline"));
  CHECK(phone.driver.address() == before);
  phone.stage.tap(phone.on("temperature", 0.8F));
  CHECK(phone.driver.address() == Contains("temperature=100"));
}

TEST_CASE("touch: a double tap does what one tap does, on every control that does not repeat") {
  const std::vector<std::pair<std::string, std::string>> starts{
      {"", ""},
      {"", "bring"},
      {tuned_link, ""},
      {tuned_link, "menu"},
      {"#queens?position=0:3&edit=1&step=5", ""},
      {"#queens?step=300", "tab:picture"},
      {"#lesson?name=queens&card=3", ""},
      {"#sudoku?algorithm=mrv&step=9&quiz=2&ask=candidates", "option:0"}};
  int compared = 0;
  for (const auto& [link, first] : starts) {
    const auto result = [&](const std::function<void(Stage&)>& gesture) {
      Phone phone(link);
      if (!first.empty()) phone.stage.tap(first);
      gesture(phone.stage);
      const App& app = phone.driver.app;
      return text(concat(app.address(), phone.stage.ui.sheet, app.narration().text(),
                         phone.driver.playing(), app.prompt().has_value(),
                         phone.driver.app.take_effects().size()));
    };
    std::vector<Widget> controls;
    result([&](Stage& stage) { controls = stage.ui.widgets; });
    for (const Widget& control : controls) {
      const bool repeats = control.repeats && control.role != Role::picture;
      if (control.role == Role::text || control.visible.empty() || repeats) continue;
      INFO(link, " ", control.name);
      const Point at = control.visible.centre() + Point{3, 3};
      CHECK(result([&](Stage& stage) { stage.double_tap(at); }) ==
            result([&](Stage& stage) { stage.tap(at); }));
      ++compared;
    }
  }
  CHECK(compared > 70);
}

TEST_CASE("touch: quick taps all count on Step, and on different squares") {
  Phone phone("#queens");
  const Point step = phone.stage.widget("step").rect.centre();
  for (int count = 1; count <= 4; ++count) phone.stage.tap(step, count);
  CHECK(phone.driver.player().step() == 4);

  Phone editor("#queens?n=16&edit=1");
  editor.stage.tap(square_on(editor.stage, 16, 0).centre());
  editor.stage.tap(square_on(editor.stage, 16, 17).centre(), 2);
  CHECK(editor.driver.address() == Contains("position=0:0,1:1"));
}

TEST_CASE("touch: the effect of a tap is in view after it") {
  for (const Point window : {phone_window, {360, 560}, {664, 390}}) {
    for (const double text_size : {1.0, 2.0}) {
      INFO(window.x, " with ", text_size);
      Phone phone("#sudoku", window, text_size);
      phone.reach_and_tap("tab:picture");
      CHECK(phone.stage.widget("tree").visible.h > 30);
      phone.reach_and_tap("tab:setup");
      phone.reach_and_tap("examples");
      phone.reach_and_tap("example:large");
      CHECK(phone.shows("board"));

      Phone queens("#queens", window, text_size);
      queens.reach_and_tap("tab:setup");
      queens.reach_and_tap("edit");
      CHECK(queens.shows("board"));

      Phone quiz("#sudoku?algorithm=mrv&step=9&quiz=2&ask=candidates", window, text_size);
      quiz.reach_and_tap("option:8");
      quiz.stage.tap("play");
      const Widget& verdict = quiz.stage.widget("narration");
      CHECK(verdict.visible.y == verdict.rect.y);
      CHECK(verdict.visible.h > 40);

      Phone lesson("#lesson?name=ordering&card=2", window, text_size);
      lesson.reach_and_tap("tab:setup");
      lesson.driver.send({Verb::finish});
      lesson.stage.show();
      CHECK(lesson.stage.widget("lesson:response").visible.h > 15);
      lesson.driver.send({Verb::turn_card, 1});
      lesson.stage.show();
      CHECK(lesson.shows("lesson:next"));
      CHECK(lesson.stage.widget("tab:code").selected);

      Phone count("#count?n=6", window, text_size);
      count.stage.tap("tab:setup");
      count.stage.tap("play");
      CHECK(count.stage.widget("tab:results").selected);
    }
  }
}

TEST_CASE("touch: a sheet opens at its top") {
  Phone phone("#experiment?algorithm=annealing&decay=0.5,0.6&runs=40");
  phone.stage.tap("cell:0");
  phone.stage.scroll(phone.stage.widget("run:3").rect.centre(), 900);
  CHECK(!phone.shows("runs:setting"));
  phone.stage.tap("close");
  phone.stage.tap("cell:1");
  CHECK(phone.shows("runs:setting"));
}

TEST_CASE("touch: large boards pinch and pan, and a pinch picks nothing") {
  for (const std::string& link :
       std::vector<std::string>{"#queens?n=20&edit=1", "#sudoku?puzzle=1" + std::string(255, '.'),
                                "#sudoku?edit=1&puzzle=1" + std::string(624, '.')}) {
    Phone phone(link);
    const auto before = phone.driver.address();
    const Rect frame = phone.stage.widget("board").rect;
    const auto column_labels = [&] {
      return phone.stage.canvas.text_in({frame.x, frame.y - 20, frame.w, 20});
    };
    const Point corner{frame.x + 2, frame.y + 2};
    REQUIRE(phone.stage.view.takes(Motion::pinch, corner, 0));
    phone.stage.touch(PointerKind::press, corner);
    phone.stage.touch(PointerKind::cancel, corner);
    phone.stage.touch(PointerKind::pinch_start, corner);
    phone.stage.touch(PointerKind::pinch, corner, 100);
    CHECK(column_labels().starts_with("01234"));
    CHECK(column_labels().size() < 8);
    phone.stage.drag(frame.centre(), {-112, 0}, 4);
    CHECK(column_labels().starts_with("23456"));
    CHECK(phone.driver.address() == before);
    CHECK(phone.driver.bench().selected_variable() == none);
  }
  // That is left to the browser, which magnifies the page.
  const Phone small("#queens");
  CHECK(!small.stage.view.takes(Motion::pinch, small.stage.widget("board").rect.centre(), 0));
}

TEST_CASE("touch: an embedded app takes only the drags that it has a use for") {
  Phone phone("#lesson?name=annealing&card=3&embed=1", {390, 600});
  const auto takes = [&](std::string_view name, float down) {
    return phone.stage.view.takes(Motion::finger, phone.stage.widget(name).visible.centre(), down);
  };
  CHECK(!takes("board", 1));
  CHECK(!takes("play", 1));
  CHECK(takes("timeline", 1));
  CHECK(takes("temperature:type", 1));
  CHECK(!takes("temperature:type", -1));
  phone.stage.scroll(phone.stage.widget("temperature:type").visible.centre(), 5000);
  CHECK(!takes("code", 1));
  CHECK(takes("code", -1));
}

TEST_CASE("touch: the second half of a double tap can still drag") {
  Phone phone("#queens?algorithm=annealing&step=3000");
  const Point at = phone.on("timeline", 0.2F);
  phone.stage.tap(at);
  const Count tapped = phone.driver.player().step();
  phone.stage.touch(PointerKind::press, at, 2);
  phone.stage.touch(PointerKind::move, at + Point{90, 0});
  CHECK(phone.driver.player().step() > tapped + 500);
}

TEST_CASE("touch: a lesson's response waits to move a slider until it is let go") {
  Phone phone("#lesson?name=annealing&card=3");
  const Point from = phone.thumb("decay");
  const float top = phone.stage.widget("decay").rect.y;
  phone.stage.touch(PointerKind::press, from);
  phone.stage.touch(PointerKind::move, from + Point{60, 0});
  phone.stage.show();
  REQUIRE(phone.stage.find("lesson:response") != nullptr);
  CHECK(phone.stage.widget("decay").rect.y == top);
  phone.stage.touch(PointerKind::release, from + Point{60, 0});
  phone.stage.show();
  CHECK(phone.shows("lesson:response"));
}

TEST_CASE("touch: quick taps or a held key remove one item of saved work, which Undo brings back") {
  Phone phone("#queens");
  for (int column = 0; column < 5; ++column)
    phone.driver.open(concat("#queens?position=0:", column));
  phone.driver.send({Verb::save});
  const auto items = [&] { return phone.driver.app.keeper().saved_work().items().size(); };
  const std::size_t before = items();
  REQUIRE(before >= 4);
  phone.stage.show();
  phone.stage.tap("menu");
  phone.stage.tap("saved");
  for (int tap = 0; tap < 3; ++tap) phone.stage.tap("saved:remove:1");
  phone.stage.view.set_focus("saved:remove:1");
  for (int repeat = 0; repeat < 60; ++repeat) phone.stage.press({"Enter"});
  CHECK(items() == before - 1);
  phone.driver.send({Verb::undo});
  CHECK(items() == before);
}

TEST_CASE("touch: what a lesson's card asks for is at hand") {
  Phone phone("#lesson?name=local-search&card=3");
  CHECK(phone.shows("sideways"));
  CHECK(phone.shows("board"));

  Phone small("#lesson?name=annealing&card=4", {360, 560});
  CHECK(small.shows("decay"));
  CHECK(small.shows("board"));

  Phone count("#lesson?name=bitmasks&card=4");
  REQUIRE(count.driver.app.course().card().settings.contains("stealing"));
  CHECK(count.stage.find("stealing:1") != nullptr);

  Phone large("#lesson?name=backtracking&card=1", {360, 560}, 2);
  CHECK(large.shows("finish"));
  CHECK(!large.shows("board"));
  large.stage.tap("step");
  CHECK(large.shows("board"));
}

TEST_CASE("touch: a count's results name their board, since its settings are on another tab") {
  Phone phone("#count?n=9");
  CHECK(mentions(phone.stage.canvas.text_in(phone.stage.ui.screen), "9 queens"));
}

TEST_CASE("touch: turning the phone lets go of a slider") {
  Phone phone("#queens?algorithm=annealing&step=50");
  const Point from = phone.thumb("decay");
  phone.stage.touch(PointerKind::press, from);
  phone.stage.touch(PointerKind::move, from + Point{-30, 0});
  const auto before = phone.driver.address();
  phone.stage.window = {664, 390};
  phone.stage.touch(PointerKind::move, {118, 300});
  phone.stage.touch(PointerKind::release, {118, 300});
  phone.stage.show();
  CHECK(phone.driver.address() == before);
}

TEST_CASE("touch: Step pans a zoomed board to where the step is taken") {
  Phone phone("#queens?n=20");
  const Rect frame = phone.stage.widget("board").rect;
  const Point corner{frame.right() - 1, frame.bottom() - 1};
  phone.stage.touch(PointerKind::pinch_start, corner);
  phone.stage.touch(PointerKind::pinch, corner, 100);
  const auto column_labels = [&] {
    return phone.stage.canvas.text_in({frame.x, frame.y - 20, frame.w, 20});
  };
  CHECK(column_labels().ends_with("19"));
  phone.stage.tap("step");
  CHECK(column_labels().starts_with("012"));
}

TEST_CASE("touch: a flick glides on, and the touch that stops it presses nothing") {
  Phone phone("#sudoku");
  phone.stage.environment.reduced_motion = false;
  phone.stage.tap("tab:setup");
  phone.scroll_to("algorithm:mrv");
  const auto before = phone.driver.address();
  const Point start = phone.stage.widget("algorithm:mrv").rect.centre();
  phone.stage.touch(PointerKind::press, start);
  for (const float way : {20.0F, 40.0F, 60.0F})
    phone.stage.touch(PointerKind::move, start + Point{0, -way});
  phone.stage.touch(PointerKind::release, start + Point{0, -60});
  const float lifted_at = phone.stage.widget("paste").rect.y;
  for (int i = 0; i < 4; ++i) phone.stage.frame();
  CHECK(phone.stage.widget("paste").rect.y < lifted_at - 20);
  phone.stage.tap("algorithm:propagation");
  CHECK(phone.driver.address() == before);
  phone.stage.tap("algorithm:propagation");
  CHECK(phone.driver.address() != before);
}

TEST_CASE("keys: the focus stays in the app when its control goes") {
  Driver driver;
  Stage stage(driver, {1366, 650});
  stage.show();
  const auto use = [&](const std::string& name) {
    stage.view.set_focus(name);
    stage.press({"Enter"});
  };
  use("welcome");
  CHECK(stage.find(stage.ui.focus) != nullptr);
  use("display");
  use("text-size:200");
  stage.press({"Escape"});
  CHECK(stage.find("display") == nullptr);
  CHECK(stage.find(stage.ui.focus) != nullptr);
}

}  // namespace stepback::ui
