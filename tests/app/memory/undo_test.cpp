#include "app/memory/tab.hpp"

using namespace stepback;

namespace {

const std::string own_sudoku = "#sudoku?puzzle=12.......3.....4&algorithm=propagation&step=3";

}  // namespace

TEST_CASE("whatever replaces work can be undone and redone, even after a reload") {
  const std::string placed = "#queens?n=8&position=0:3,1:6,7:5&algorithm=mrv&step=4";
  for (const auto& [link, change] : std::vector<std::pair<std::string, Command>>{
           {tuned_link, {Verb::restart}},
           {tuned_link, {Verb::new_seed}},
           {tuned_link, command(Verb::set_value, Key::temperature, 3)},
           {tuned_link, command(Verb::set_value, Key::decay, 0.5)},
           {tuned_link, text_command(Verb::set_algorithm, "mrv")},
           {tuned_link, text_command(Verb::open_link, "#queens?n=5")},
           {placed, command(Verb::set_value, Key::n, 4)},
           {placed, text_command(Verb::paste, "[1, 3, 0, 2]")},
           {placed + "&edit=1", {Verb::clear_board}},
           {placed + "&edit=1", {Verb::cancel_edit}},
           {placed + "&edit=1", {Verb::toggle_queen, 0, 3}},
           {"#queens?vs.algorithm=mrv&step=9", {Verb::toggle_compare}},
           {own_sudoku, {Verb::load_example, 1}},
           {own_sudoku, {Verb::generate_puzzle, 0, 4}},
           {own_sudoku, text_command(Verb::paste, classic_puzzle)},
           {"#grade?puzzle=12.......3.....4", text_command(Verb::set_field, "problem=queens")},
           {"#count?n=6", {Verb::set_value, 0, 7}},
           {"#experiment?algorithm=mrv&n=4,5", text_command(Verb::set_algorithm, "bitmask")}}) {
    for (const bool reloads : {false, true}) {
      CAPTURE(link);
      CAPTURE(static_cast<int>(change.verb));
      Device device;
      Tab tab(device, link);
      const std::string before = tab.address();
      tab.send(change);
      const std::string after = tab.address();
      REQUIRE(after != before);
      if (reloads) tab.reload();
      tab.undo();
      CHECK(tab.address() == before);
      tab.redo();
      CHECK(tab.address() == after);
    }
  }
}

TEST_CASE("a change to the same value does nothing") {
  for (const auto& [link, change] : std::vector<std::pair<std::string, Command>>{
           {tuned_link, text_command(Verb::set_algorithm, "annealing")},
           {tuned_link, command(Verb::set_value, Key::temperature, 10)},
           {tuned_link, command(Verb::set_value, Key::decay, 0.99)},
           {tuned_link, command(Verb::set_value, Key::seed, 1)},
           {tuned_link, command(Verb::drag_value, Key::n, 8)},
           {tuned_link, command(Verb::set_value, Key::by, 0)},
           {"#queens?step=9&quiz=3&quiz-seed=4", {Verb::set_quiz_seed, 0, 4}},
           {"#queens?step=9&quiz=3", text_command(Verb::set_algorithm, "backtracking")},
           {"#sudoku?step=9", {Verb::load_example, 0}},
           {own_sudoku, text_command(Verb::paste, "12.......3.....4")},
           {"#grade?n=5", text_command(Verb::set_field, "n=5")},
           {"#grade?n=5", text_command(Verb::set_field, "problem=queens")}}) {
    CAPTURE(link);
    Device device;
    Tab tab(device, link);
    const Snapshot before = tab.app().shown().snapshot();
    tab.send(change);
    CHECK(tab.address() == before.link);
    if (change.verb != Verb::paste) CHECK(tab.app().shown().snapshot().same_work(before));
  }
}

TEST_CASE("a drag is one step, and dragging back is none") {
  for (const auto& [link, key, values] :
       std::vector<std::tuple<std::string, Key, std::vector<double>>>{
           {"#queens?n=8&position=0:3,1:6,7:5&step=6", Key::n, {6, 2, 8}},
           {"#queens?n=8&position=0:3,1:6,7:5&edit=1", Key::n, {6, 2, 8}},
           {tuned_link, Key::temperature, {20, 50, 10}}}) {
    CAPTURE(link);
    Device device;
    Tab tab(device);
    const std::string opening = tab.address();
    tab.open(link);
    const std::string before = tab.address();
    for (const std::size_t count : {2U, 3U}) {
      for (std::size_t i = 0; i < count; ++i) tab.send(command(Verb::drag_value, key, values[i]));
      tab.send({Verb::end_drag});
      if (count == 2) tab.undo();
      CHECK(tab.address() == before);
      CHECK(tab.notice() == "");
    }
    tab.undo();
    CHECK(tab.address() == opening);
  }
}

TEST_CASE("what is set aside is named, with Undo, and the offer ends with the next change") {
  Device device;
  Tab tab(device);
  type_sudoku(tab, {1, 2, 3});
  tab.send({Verb::dismiss_notice});
  tab.send({Verb::enter_value, none});
  CHECK(tab.notice() == "");
  tab.send({Verb::cancel_edit});
  CHECK(tab.notice() == "Set aside: your 9×9 Sudoku with 2 givens.");
  CHECK(tab.app().notice()->remedy->verb == Verb::undo);
  tab.send(text_command(Verb::set_algorithm, "propagation"));
  CHECK(tab.notice() == "");
}

TEST_CASE("a turn that drops later changes sets their run aside") {
  Device device;
  Tab tab(device, "#queens?n=3&algorithm=annealing");
  for (const auto& [step, decay] : {std::pair{100.0, 0.99}, {200.0, 0.98}, {50.0, 0.97}}) {
    CHECK(tab.notice() == "");
    tab.send({Verb::seek, 0, step});
    tab.send(command(Verb::set_value, Key::decay, decay));
  }
  CHECK(tab.notice() == "Set aside: your run of annealing with 2 changes.");
  CHECK(tab.saved().size() == 2);
}

TEST_CASE("Compare leaves the first run, its changes and its step as they were") {
  for (const std::string& link : {tuned_link, std::string("#queens?step=120")}) {
    Device device;
    Tab tab(device, link);
    const std::string before = tab.address();
    tab.send({Verb::toggle_compare});
    REQUIRE(tab.bench().comparing());
    tab.send({Verb::toggle_compare});
    CHECK(tab.address() == before);
  }
}

TEST_CASE("tuning one of two runs leaves the other's changes") {
  Device device;
  Tab tab(device, tuned_link + "&vs.algorithm=annealing&vs.decay=0.5");
  tab.send({Verb::select_run, 1});
  tab.send(command(Verb::set_value, Key::decay, 0.6));
  CHECK(tab.link() == Contains("changes=100:decay:0.99&vs.algorithm=annealing"));
  CHECK(tab.link() == Contains("vs.decay=0.6"));
}

TEST_CASE("raising the step limit goes on with the same run") {
  for (const std::string& link : {tuned_link, std::string("#queens?n=20&step=300"),
                                  std::string("#sudoku?algorithm=backtracking&step=300"),
                                  std::string("#queens?n=3&algorithm=min-conflicts&step=300")}) {
    CAPTURE(link);
    Device device;
    Tab tab(device, link + "&max-steps=300");
    REQUIRE(tab.bench().player().at_end());
    tab.send(command(Verb::set_value, Key::max_steps, 1000));
    CHECK(!tab.bench().player().at_end());
    CHECK(tab.bench().selected_run().machine().hash() == run_link(link)->hash());
  }
}

TEST_CASE("a run that a drag ends and revives plays on") {
  Device device;
  Tab tab(device, "#queens?algorithm=annealing&n=3&decay=0.9999&step=10");
  tab.send({Verb::toggle_play});
  for (const double threshold : {100.0, 0.01}) {
    tab.app().send(command(Verb::drag_value, Key::threshold, threshold));
    for (int frame = 0; frame < 3; ++frame) tab.frame(0.1);
    CHECK(tab.bench().player().playing() == (threshold < 1));
  }
}

TEST_CASE("a comparison that cannot take hand-placed queens gives way to one run") {
  Device device;
  Tab tab(device, "#queens?algorithm=bitmask");
  for (const Verb verb : {Verb::toggle_compare, Verb::edit, Verb::toggle_queen}) tab.send({verb});
  tab.send(text_command(Verb::set_algorithm, "mrv"));
  CHECK(tab.link() == "#queens?v=1&n=8&algorithm=mrv&position=0:0&step=0");
  CHECK(tab.notice() == Contains("Compare is now off, because bitmask cannot"));
}
