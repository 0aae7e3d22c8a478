// The first screen: watch, bring a problem, bring code.
#include "ui/phone.hpp"
#include "ui/real_fonts.hpp"

namespace stepback::ui {

TEST_CASE("welcome: the three ways to begin are in view, and take one row from the board") {
  RealFonts fonts;
  for (const Point window : {phone_window, {360, 560}, {1280, 800}}) {
    INFO(window.x);
    Driver driver;
    Stage stage(driver, window);
    stage.canvas.ruler = fonts.ruler(2);
    stage.show();
    for (const char* name : {"welcome:watch", "bring", "welcome:code", "welcome", "board", "play"})
      CHECK_MESSAGE(lies_in(stage.widget(name).rect, stage.widget(name).visible),
                    std::string(name));
    const float width = stage.widget("board").rect.w;
    stage.tap("welcome:dismiss");
    CHECK(stage.find("bring") == nullptr);
    CHECK(stage.widget("board").rect.w - width < 66);
  }
}

TEST_CASE("welcome: a link, an embed, an editor and a quiz have none") {
  for (const char* link : {"#queens?n=6", "#queens?embed=1"})
    CHECK(Phone(link).stage.find("bring") == nullptr);
  for (const Verb verb : {Verb::edit, Verb::toggle_quiz}) {
    Driver driver;
    REQUIRE(driver.app.welcoming());
    driver.send({verb});
    CHECK(!driver.app.welcoming());
  }
}

TEST_CASE("welcome: Watch plays, and a second press does not stop it") {
  Phone phone("");
  for (int presses = 0; presses < 2; ++presses) {
    phone.stage.tap("welcome:watch");
    CHECK(phone.driver.playing());
  }
}

TEST_CASE("welcome: with large text, Watch brings the board into view") {
  Phone phone("", phone_window, 2);
  REQUIRE(!phone.shows("board"));
  phone.stage.tap("welcome:watch");
  CHECK(phone.shows("board"));
}

TEST_CASE("welcome: Bring code leads on to examples, and to other languages") {
  Phone phone("");
  phone.stage.tap("welcome:code");
  CHECK(phone.shows("example"));
  phone.stage.tap("other-language");
  CHECK(phone.driver.app.shown().name() == "grade");
}

TEST_CASE("welcome: each way to bring a problem opens on that problem's screen") {
  for (const Problem* problem : problems()) {
    const auto after = [&](const char* way, const std::function<void(Driver&)>& check) {
      INFO(way, problem->name);
      Phone phone("");
      phone.stage.tap("bring");
      phone.stage.tap(concat(way, problem->name));
      CHECK(phone.driver.app.shown().name() == problem->name);
      CHECK(phone.stage.ui.sheet.empty());
      check(phone.driver);
    };
    after("paste:", [](Driver& driver) { CHECK(driver.app.prompt().has_value()); });
    after("open:", [](Driver& driver) {
      CHECK(std::ranges::count(driver.app.take_effects(), Effect::Kind::pick_file, &Effect::kind) ==
            1);
    });
    after("edit:new:", [](Driver& driver) {
      REQUIRE(driver.bench().draft().has_value());
      const auto blank = driver.address();
      driver.send({Verb::clear_board});
      CHECK(driver.address() == blank);
    });
  }
}

TEST_CASE("welcome: New loses no puzzle that was being typed") {
  Phone phone("#sudoku?puzzle=12..............&edit=1");
  const auto typed = phone.driver.address();
  for (const char* name : {"menu", "bring", "edit:new:sudoku"}) phone.stage.tap(name);
  REQUIRE(phone.driver.address() != typed);
  CHECK(phone.driver.app.keeper().saved_work().items().size() == 1);
  phone.stage.tap("header:undo");
  CHECK(phone.driver.address() == typed);
}

}  // namespace stepback::ui
