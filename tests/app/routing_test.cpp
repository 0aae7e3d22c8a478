#include <nlohmann/json.hpp>

#include "app/driver.hpp"

using namespace stepback;

TEST_CASE("each screen's address opens that screen, and gives the same address") {
  Driver driver;
  for (int index = 0; index < std::ssize(driver.app.screens().all); ++index) {
    driver.app.send({Verb::show_screen, index});
    App other;
    other.send(text_command(Verb::open_link, driver.app.address()));
    CHECK(other.screen() == index);
    CHECK(other.address() == driver.app.address());
    CHECK(text(other.address()) == Contains(concat('#', other.shown().name(), '?').c_str()));
  }
}

TEST_CASE("a link keeps its step, whichever screen it is opened from") {
  for (const char* from : {"#queens", "#sudoku", "#count", "#grade", "#experiment?runs=1"}) {
    for (const char* link : {"#queens?n=9&algorithm=mrv&step=17", "#sudoku?step=17"}) {
      CAPTURE(from);
      Driver driver(from);
      driver.open(link);
      CHECK(driver.player().step() == 17);
    }
  }
}

TEST_CASE("leaving a screen pauses it") {
  Driver driver("#sudoku?algorithm=backtracking");
  driver.send({Verb::toggle_play});
  REQUIRE(driver.player().playing());
  driver.open("#count");
  driver.send({Verb::show_screen, 1});
  CHECK(!driver.player().playing());
}

TEST_CASE("a paste goes to the screen that is surest of it") {
  const auto lands_on = [](const char* from, const std::string& bytes) {
    Driver driver(from);
    driver.paste(bytes);
    return concat(driver.app.shown().name(), ": ", driver.notice().c_str());
  };
  CHECK(text(lands_on("#queens", "[1, 3, 0, 2]")) == Contains("queens: Read as"));
  CHECK(lands_on("#queens", classic_puzzle) == "sudoku: ");
  CHECK(text(lands_on("#queens", classic_puzzle.substr(1))) == Contains("where 81 are needed"));
  CHECK(lands_on("#count", "12.......3.....4") == "sudoku: ");
  CHECK(text(lands_on("#grade", classic_puzzle)) == Contains("grade: The trace has no steps"));
}

TEST_CASE("a long paste leaves the queens' screen only if it holds puzzles") {
  const auto many = [](const std::string& item) {
    std::string all;
    while (all.size() < 40'000) all += item;
    return all;
  };
  for (const std::string& puzzles : {many(classic_puzzle + '\n'), many("12.......3.....4\n"),
                                     concat('[', many(concat('"', classic_puzzle, "\", ")), ']')}) {
    Driver driver("#queens");
    driver.paste(puzzles);
    CHECK(driver.app.shown().name() == "sudoku");
  }
  Driver saved("#queens?n=10000&algorithm=min-conflicts&start=greedy");
  saved.send({Verb::copy_board, saved.bench().desk().takeaways().back().index});
  for (const std::string& boards :
       {saved.app.take_effects().back().text, many("0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n\n")}) {
    Driver driver("#queens");
    driver.paste(boards);
    CHECK(driver.notice() == Contains("a position's limit of 32 KiB"));
  }
}

TEST_CASE("a text that held no puzzle can be read again, from any screen") {
  Driver driver("#count");
  driver.paste("W X . .\n. . . .\n. Y . .\n. . . Z\n");
  REQUIRE(driver.app.notice()->remedy_label == "Read as…");
  driver.send(command(Verb::ask, Question::alphabet));
  driver.send(text_command(Verb::answer, "WXYZ"));
  CHECK(driver.address() == Contains("#sudoku?v=1&puzzle=WX.......Y.....Z&"));
}

TEST_CASE("a prompt whose text is read slowly closes only once that text is good") {
  Driver driver("#grade?n=4");
  driver.send(command(Verb::ask, Question::trace));
  driver.send(text_command(Verb::answer, "hello"));
  REQUIRE(driver.app.prompt());
  CHECK(text(driver.app.prompt()->error) == Contains("no steps"));
  driver.app.send(text_command(Verb::answer, "place 0 1"));
  CHECK(driver.app.prompt());
  driver.settle();
  CHECK(!driver.app.prompt());
  CHECK(driver.app.state()["grade"]["steps"] == 1);
}

TEST_CASE("of several pasted boards of queens, the first is opened, and the notice says so") {
  Driver driver("#queens?n=8");
  driver.paste("[1, 3, 0, 2]\n[2, 0, 3, 1]\n");
  Driver alone("#queens?n=8");
  alone.paste("[1, 3, 0, 2]");
  CHECK(driver.bench().subject().n() == 4);
  CHECK(driver.address() == alone.address());
  CHECK(driver.notice() == Contains("board 1 of 2"));
}
