#include "app/memory/tab.hpp"

using namespace stepback;

TEST_CASE("Back and Forward land on the step that was left, before and after a reload") {
  for (const bool reloads : {false, true}) {
    Device device;
    Tab tab(device, "#queens?n=9&algorithm=mrv");
    std::vector<std::string> left;
    for (const Command& move : {Command{Verb::show_screen, 1},
                                text_command(Verb::open_link, "#sudoku?algorithm=propagation"),
                                Command{Verb::start_lesson, 1}, Command{Verb::turn_card, 1},
                                Command{Verb::start_lesson, none}}) {
      tab.send({Verb::seek, 0, 3.0 + static_cast<double>(left.size())});
      left.push_back(tab.address());
      tab.send(move);
    }
    left.push_back(tab.address());
    if (reloads) tab.reload();
    for (int entry = 4; entry >= 0; --entry) {
      REQUIRE(tab.go(-1));
      CHECK(tab.address() == left[entry]);
    }
    CHECK(!tab.go(-1));
    for (int entry = 1; entry <= 5; ++entry) {
      REQUIRE(tab.go(1));
      CHECK(tab.address() == left[entry]);
    }
  }
}

TEST_CASE("the desktop's Back and Forward go the same way, and stop at the ends") {
  Device device;
  Tab tab(device, "#queens?step=5");
  tab.open("#sudoku?step=7");
  for (int press = 0; press < 2; ++press) {
    tab.send({Verb::travel, -1});
    CHECK(tab.link() == Contains("backtracking&step=5"));
  }
  tab.send({Verb::travel, 1});
  CHECK(tab.link() == Contains("mrv&step=7"));
  tab.send({Verb::travel, -1});
  tab.show("count");
  tab.send({Verb::travel, 1});
  CHECK(tab.link() == Contains("#count"));
}

TEST_CASE("playing, dragging, editing, Undo and a link to what is shown add no entries") {
  Device device;
  Tab tab(device, tuned_link);
  tab.open(tab.address());
  tab.show("queens");
  tab.send({Verb::toggle_play});
  for (int frame = 0; frame < 30; ++frame) tab.frame(0.1);
  for (const double decay : {0.9, 0.95}) tab.send(command(Verb::drag_value, Key::decay, decay));
  for (const Verb verb :
       {Verb::end_drag, Verb::restart, Verb::edit, Verb::toggle_queen, Verb::undo})
    tab.send({verb});
  tab.open("#queens?n=many");
  CHECK(tab.entries() == 1);
}

TEST_CASE("an embedded app adds no entries, and leaves the site's own last state alone") {
  Device device;
  Tab site(device, "#queens?n=11");
  Tab embed(device, "#lesson?name=queens&embed=1");
  for (int card = 0; card < 3; ++card) embed.send({Verb::turn_card, 1});
  embed.send({Verb::start_lesson, none});
  CHECK(embed.entries() == 1);
  REQUIRE(embed.app().course().lesson_left() != nullptr);
  embed.send({Verb::turn_card, 0});
  CHECK(embed.link() == Contains("lesson=queens&card=4&embed=1"));
  CHECK(Tab(device).link() == Contains("n=11"));
}

TEST_CASE("going back past an edit loses neither it nor a quiz's later answers") {
  Device device;
  Tab tab(device, "#queens?algorithm=mrv&quiz=10");
  answer_rightly(tab, 1);
  tab.show("count");
  tab.show("queens");
  answer_rightly(tab, 2);
  tab.go(-2);
  CHECK(tab.bench().quiz()->marks().size() == 3);

  tab.show("sudoku");
  tab.show("count");
  type_sudoku(tab, {1, 2, 3});
  const std::string typed = tab.address();
  tab.go(-2);
  CHECK(tab.notice() == "Set aside: your 9×9 Sudoku with 3 givens.");
  tab.undo();
  CHECK(tab.address() == typed);
}

TEST_CASE("a seek waits through a visit to another screen") {
  for (const bool by_history : {false, true}) {
    Device device;
    Tab tab(device, "#queens?n=20");
    tab.app().send({Verb::finish});
    tab.frame(0, 2);
    REQUIRE(tab.app().seeking());
    tab.show("grade");
    by_history ? void(tab.go(-1)) : tab.show("queens");
    CHECK(tab.bench().player().at_end());
  }
}
