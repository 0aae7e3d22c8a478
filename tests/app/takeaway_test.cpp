#include <nlohmann/json.hpp>

#include "app/driver.hpp"
#include "core/random.hpp"
#include "problems/queens/instance.hpp"
#include "problems/sudoku/desk.hpp"
#include "queens/position_reader.hpp"
#include "queens/position_writer.hpp"
#include "sudoku/examples.hpp"

using namespace stepback;

namespace {

using sudoku::SudokuDesk;

// The one file or copy that a command gives; a blank one if it gives none.
Effect handed_over(Driver& driver, const Command& command) {
  driver.app.take_effects();
  driver.send(command);
  const std::vector<Effect> effects = driver.app.take_effects();
  REQUIRE(effects.size() <= 1);
  return effects.empty() ? Effect{} : effects[0];
}

doctest::String boards_on_offer(const Driver& driver) {
  std::string labels;
  for (const Takeaway& board : driver.bench().desk().takeaways()) labels += board.label + ';';
  return text(labels);
}

const SudokuDesk& sudoku_desk_of(const Driver& driver) {
  return dynamic_cast<const SudokuDesk&>(driver.bench().desk());
}

void require_read_back(const std::string& written, const queens::Position& position) {
  INFO(written);
  REQUIRE(queens::read_position(written).position == position);
  REQUIRE(queens::read_position(written, {.by_columns = true, .usual_n = 12}).position == position);
}

}  // namespace

TEST_CASE("takeaway: any placing of queens is read back, drawn or listed") {
  Random random(1);
  for (const int n : {1, 2, 3, 4, 5, 8, 10, 11, 20, 21, 40, 64}) {
    for (int trial = 0; trial < 60; ++trial) {
      queens::Position position{n, {}};
      const int toggles = std::array{0, 1, 2, n / 2, n, n * n}[trial % 6];
      for (int i = 0; i < toggles; ++i) position.toggle({random.below(n), random.below(n)});
      require_read_back(queens::drawn_text(position), position);
      if (auto list = queens::ListWriter::of(position))
        require_read_back(list->whole_text(), position);
    }
  }
}

TEST_CASE("takeaway: the board of a run of queens is the one that is shown") {
  for (const Algorithm& algorithm : usual_problem().algorithms) {
    for (const char* by : {"rows", "columns"}) {
      for (const int step : {0, 7, 100'000}) {
        Driver driver(concat("#queens?n=6&algorithm=", algorithm.name, "&by=", by, "&step=", step));
        const auto shown = queens::shown(driver.bench().spec(), driver.machine().state().board);
        for (const int form : {0, 1}) {
          const std::string copied = handed_over(driver, {Verb::copy_board, form}).text;
          require_read_back(copied, shown);
          CHECK(handed_over(driver, {Verb::save_board, form}).text == copied);
        }
      }
    }
  }
  Driver compared("#queens?n=4&vs.algorithm=forward-checking&step=8");
  compared.send({Verb::select_run, 1});
  require_read_back(handed_over(compared, {Verb::copy_board, 1}).text,
                    queens::Position::of(compared.player().runs()[1].machine().state().board));
}

TEST_CASE("takeaway: a draft of queens is offered only in forms that hold it") {
  Driver driver("#queens?n=3&edit=1&position=0:0,0:1,1:1");
  CHECK(boards_on_offer(driver) == "As a drawn board;");
  CHECK(handed_over(driver, {Verb::copy_board, 1}).text.empty());
  CHECK(text(handed_over(driver, {Verb::copy_board, 0}).text) == "Q Q .\n. Q .\n. . .\n");
}

TEST_CASE("takeaway: a large board is saved whole, and read back up to a limit that is stated") {
  Driver driver("#queens?n=1000&algorithm=min-conflicts&start=random&by=columns");
  require_read_back(handed_over(driver, {Verb::save_board, 1}).text,
                    queens::shown(driver.bench().spec(), driver.machine().state().board));
  driver.open("#queens?n=100001&algorithm=min-conflicts&start=greedy");
  CHECK(handed_over(driver, {Verb::copy_board, 1}).text.empty());
  const std::string file = handed_over(driver, {Verb::save_board, 1}).text;
  CHECK(Json::parse(file.substr(file.find('['))).get<Board>() == driver.machine().state().board);
  for (const std::string& large : {file, std::string(5'000'000, ' ')})
    CHECK(text(refusal([&] { queens::read_position(large); })) == Contains("1,000 squares wide"));
}

TEST_CASE("takeaway: a Sudoku's puzzle, state and solution keep its alphabet") {
  Driver driver("#sudoku?puzzle=W.....WX.W.Z...W&alphabet=WXYZ&step=2");
  const sudoku::Grid puzzle = sudoku_desk_of(driver).puzzle();
  for (const double layout : {0, 1}) {
    const auto read_back = [&](int which) {
      return sudoku::read_one(handed_over(driver, {Verb::copy_board, which, layout}).text);
    };
    CHECK(read_back(SudokuDesk::givens) == puzzle);
    CHECK(read_back(SudokuDesk::present_state) == puzzle.holding(driver.machine().state().board));
    CHECK(read_back(SudokuDesk::first_solution) ==
          puzzle.holding(sudoku_desk_of(driver).verdict()->solutions()[0]));
  }
  driver.open("#sudoku?puzzle=" + classic_puzzle);
  CHECK(handed_over(driver, {Verb::copy_board, SudokuDesk::givens, 1}).text ==
        classic_puzzle + '\n');
  CHECK(handed_over(driver, {Verb::save_board, SudokuDesk::first_solution}).file_name ==
        "sudoku-solution.txt");
}

TEST_CASE("takeaway: only a Sudoku's one solution is called the solution") {
  Driver driver("#sudoku?edit=1&puzzle=1234341221..43..");
  CHECK(boards_on_offer(driver) == "The puzzle;The solution;");
  driver.open("#sudoku?edit=1&puzzle=12343412.1.3.3.1");
  CHECK(boards_on_offer(driver) == "The puzzle;A solution;Another solution;");
  CHECK(handed_over(driver, {Verb::save_board, SudokuDesk::second_solution}).file_name ==
        "sudoku-solution-2.txt");
  for (const char* hopeless : {"11..............", "12....3...4....."}) {
    driver.open(concat("#sudoku?edit=1&puzzle=", hopeless));
    CHECK(boards_on_offer(driver) == "The puzzle;");
    CHECK(handed_over(driver, {Verb::copy_board, SudokuDesk::first_solution}).text.empty());
  }
}

TEST_CASE("takeaway: solutions stay once they have been passed, and not before") {
  Driver driver("#queens?n=6&all=1");
  REQUIRE(driver.player().first().timeline.solutions().size() == 4);
  CHECK(driver.player().first().findings().kept.empty());
  driver.send({Verb::seek_solution, 0, 3});
  driver.send({Verb::seek, 0, 0});
  CHECK(driver.player().first().findings().kept.size() == 3);
  driver.send({Verb::finish});
  driver.send({Verb::seek_solution, 0, 2});
  CHECK(driver.app.state()["solutions"].size() == 2);
  const Effect file = handed_over(driver, {Verb::export_solutions});
  CHECK(file.file_name == "queens-6-solutions.csv");
  CHECK(text(file.text) ==
        "solution,symmetry_class,row_0,row_1,row_2,row_3,row_4,row_5\n"
        "1,1,1,3,5,0,2,4\n2,1,2,5,1,4,0,3\n3,1,3,0,4,1,5,2\n4,1,4,2,0,5,3,1\n");
}

TEST_CASE("takeaway: a partial list of solutions says so in its name and on every line") {
  for (const auto& [link, words] :
       {std::pair{"n=11&algorithm=bitmask&step=1e9", "the first 1,000 of 2,680 solutions."},
        {"n=4&step=40", "the 1 solution found so far."},
        {"n=4&max-steps=40&step=99", "the 1 solution found before the search gave up."}}) {
    Driver driver(concat("#queens?all=1&", link));
    const Effect file = handed_over(driver, {Verb::export_solutions});
    CHECK(file.file_name.ends_with("-solutions-partial.csv"));
    const auto lines = split(trimmed(file.text), '\n');
    REQUIRE(lines.size() > 1);
    CHECK(lines[0].ends_with(",partial"));
    for (const std::string_view line : std::span(lines).subspan(1))
      REQUIRE(line.ends_with(
          concat(",\"A partial list: ", words, " Symmetry classes may be incomplete.\"")));
  }
}

TEST_CASE("sudoku desk: reading a file again keeps the puzzle that was picked") {
  Driver driver("#sudoku");
  std::string file;
  for (const sudoku::Example& example : sudoku::examples())
    file += sudoku::to_line(example.grid.cells) + '\n';
  driver.paste(file);
  driver.send({Verb::pick_puzzle, 6});
  driver.send({Verb::read_as, 9});
  CHECK(driver.notice() == Contains("Line 7 has 256 cells"));
  driver.send({Verb::read_as, 0, 0, "1-9A-FG"});
  CHECK(sudoku_desk_of(driver).shelf().picked() == 6);
  CHECK(sudoku_desk_of(driver).puzzle() == sudoku::examples()[6].grid);
  driver.paste(file);
  CHECK(sudoku_desk_of(driver).shelf().picked() == 0);
}

TEST_CASE("sudoku desk: choosing the puzzle that is in use does nothing") {
  Driver driver("#sudoku?step=20");
  const doctest::String before = driver.address();
  driver.send({Verb::load_example, 0});
  driver.paste(sudoku::to_line(sudoku::examples()[0].grid.cells));
  CHECK(driver.address() == before);
}

TEST_CASE("sudoku desk: the generator outlasts interruptions, and yields only to the person") {
  const auto puzzle_after = [](int slices, const std::vector<Command>& commands) {
    Driver driver("#sudoku");
    const int screen = driver.app.screen();
    driver.app.send({Verb::generate_puzzle, 0, 9});
    for (int i = 0; i < slices; ++i) driver.frame(0, 1);
    REQUIRE(sudoku_desk_of(driver).generating());
    for (const Command& command : commands) {
      driver.app.send(command);
      driver.frame(0, 1);
    }
    driver.send({Verb::show_screen, screen});
    return sudoku_desk_of(driver).puzzle();
  };
  const sudoku::Grid made = puzzle_after(0, {});
  CHECK(made != sudoku::examples()[0].grid);
  for (const int slices : {0, 1, 20}) {
    CHECK(puzzle_after(
              slices, {{Verb::pause}, {Verb::edit}, {Verb::cancel_edit}, {Verb::show_screen, 0}}) ==
          made);
    CHECK(puzzle_after(slices, {{Verb::generate_puzzle, none}}) == sudoku::examples()[0].grid);
    CHECK(puzzle_after(slices, {{Verb::edit}, {Verb::clear_board}, {Verb::finish_edit}}) ==
          sudoku::Grid::blank(3));
  }
}

TEST_CASE("sudoku desk: a verdict outlasts a cancelled edit and a change of screen") {
  Driver driver("#sudoku");
  const int screen = driver.app.screen();
  const Json verdict = driver.app.state()["verdict"];
  driver.send({Verb::edit});
  for (const int cell : {0, 2, 3, 7, 9}) {
    driver.send({Verb::select_cell, cell});
    driver.send({Verb::enter_value, none});
  }
  // With no frame to work it out again in.
  for (const Command& command :
       {Command{Verb::cancel_edit}, {Verb::show_screen, 0}, {Verb::show_screen, screen}})
    driver.app.send(command);
  CHECK(driver.app.state()["verdict"] == verdict);
}
