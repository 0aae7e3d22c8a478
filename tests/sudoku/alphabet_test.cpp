#include <nlohmann/json.hpp>

#include "app/driver.hpp"
#include "core/random.hpp"
#include "problems/sudoku/instance.hpp"
#include "problems/sudoku/words.hpp"
#include "runs/narration.hpp"
#include "sudoku/reader.hpp"
#include "sudoku/writer.hpp"

using namespace stepback;

namespace {

using sudoku::Grid;
using sudoku::Layout;

Grid patterned_solution(int box, const std::string& alphabet) {
  Grid grid = Grid::blank(box);
  grid.set_alphabet(sudoku::named_alphabet(alphabet, grid.size()));
  for (int cell = 0; cell < std::ssize(grid.cells); ++cell) {
    const int row = grid.row_of(cell);
    grid.cells[cell] = (row % box * box + row / box + cell) % grid.size();
  }
  return grid;
}

// Every size and kind of alphabet: empty, sparse, full, of few values, and clashing as a draft may.
std::vector<Grid> grids_of_every_kind() {
  Random random(1);
  std::vector<Grid> grids;
  for (int box = 2; box <= 5; ++box) {
    const int size = box * box;
    std::vector<std::string> alphabets{"digits",
                                       "hex",
                                       "letters",
                                       "numbers",
                                       concat("0-", size - 1),
                                       concat(static_cast<char>('Z' + 1 - size), "-Z")};
    for (int i = 0; i < 6; ++i) {
      std::string symbols = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
      for (int at = 0; at < size; ++at) std::swap(symbols[at], symbols[at + random.below(36 - at)]);
      alphabets.push_back(symbols.substr(0, size));
    }
    for (const std::string& alphabet : alphabets) {
      const Grid full = patterned_solution(box, alphabet);
      for (const int percent : {0, 1, 10, 50, 100}) {
        for (const int values : {0, 1, 4, size}) {
          Grid& grid = grids.emplace_back(full);
          for (int& value : grid.cells) {
            if (values > 0) value = random.below(values);
            if (random.below(100) >= percent) value = none;
          }
        }
      }
    }
  }
  return grids;
}

const Grid& puzzle_shown(const Driver& driver) {
  return sudoku::puzzle_of(driver.bench().subject());
}

}  // namespace

TEST_CASE("alphabet: whatever is written is read back with no options") {
  for (const Grid& grid : grids_of_every_kind()) {
    for (const Layout layout : {Layout::rows, Layout::line}) {
      const std::string written = sudoku::written(grid, layout);
      const auto readings = sudoku::read_all(written);
      INFO(written, readings[0].error);
      REQUIRE((readings.size() == 1 && readings[0].grid == grid));
    }
  }
}

TEST_CASE("alphabet: every link gives back its grid, and names only an unusual alphabet") {
  const RunSpec usual = spec_of("#sudoku");
  for (const Grid& grid : grids_of_every_kind()) {
    const RunSpec spec = sudoku::with_puzzle(usual, grid);
    const std::string link = fragment_of({{spec}, {}, true}).text();
    INFO(link);
    REQUIRE((sudoku::puzzle_of(spec_of(link)) == grid && spec_of(link) == spec));
    REQUIRE((link.find("alphabet") == link.npos) == grid.alphabet.empty());
  }
  CHECK(spec_of("#sudoku?alphabet=digits") == usual);
  CHECK_FALSE(spec_of("#sudoku?alphabet=letters") == usual);
  CHECK(text(link_to(spec_of("#sudoku?puzzle=a..b............&alphabet=letters"), {})) ==
        "#sudoku?v=1&puzzle=A..B............&algorithm=mrv&alphabet=A-D");
  CHECK(text(refusal([] { spec_of("#sudoku?alphabet=WXYZ"); })) == Contains("9 different symbols"));
}

TEST_CASE("alphabet: a line that names it holds for grids of its size, and options win") {
  const std::string file =
      "Alphabet: WXYZ,,,\nWX..\n..W.\n....\n...Z\n\nZY..............\n\n" + classic_puzzle;
  const auto readings = sudoku::read_all(file);
  REQUIRE(readings.size() == 3);
  CHECK(sudoku::to_line(readings[0].grid->cells) == "12....1........4");
  CHECK(readings[1].alphabet == "W-Z");
  CHECK(readings[2].grid == sudoku::grid_of_line(classic_puzzle));
  CHECK(sudoku::read_one(file, {.alphabet = "ZYXW"}).cells[0] == 3);
}

TEST_CASE("alphabet: no sentence of a run in letters names a value by its digit") {
  // A digit may count or say where, and then it has one of these words beside it.
  const auto names_a_digit = [](const std::string& sentence) {
    const auto words = split(sentence, ' ');
    for (std::size_t i = 0; i < words.size(); ++i) {
      if (words[i].empty() || !is_digit(words[i][0])) continue;
      const std::string around =
          concat(i > 0 ? words[i - 1] : "", ' ', i + 1 < words.size() ? words[i + 1] : "");
      if (std::ranges::none_of(
              std::array{"ow ", "olumn ", "ox ", "tep ", " more", " cand", " step"},
              [&](const char* word) { return around.find(word) != around.npos; }))
        return true;
    }
    return false;
  };
  for (const Algorithm& algorithm : spec_of("#sudoku").problem().algorithms) {
    const RunSpec spec = spec_of(concat("#sudoku?alphabet=letters&algorithm=", algorithm.name,
                                        "&puzzle=HG.....A....D....H.....E.F...B........AG.B...G...."
                                        "A.IC....A..B..DFI....G.......HI"));
    const auto machine = spec.start();
    for (int step = 0; step < 300; ++step) {
      machine->advance(1);
      if (machine->ended()) break;
      const std::string sentence = narrate(spec, *machine).text();
      INFO(sentence);
      REQUIRE_FALSE(names_a_digit(sentence));
    }
  }
}

TEST_CASE("alphabet: a paste keeps it through edits, clashes and Clear") {
  Driver driver("#sudoku");
  Grid hex = patterned_solution(4, "hex");
  hex.cells[1] = none;
  driver.paste(sudoku::cells_text(hex, Layout::rows));
  CHECK(puzzle_shown(driver) == hex);
  CHECK(driver.address() == Contains("puzzle=0.23456789ABCDEF"));
  driver.send({Verb::edit});
  driver.send({Verb::select_cell, 1});
  driver.send(text_command(Verb::enter_value, "0"));
  CHECK(text(driver.app.narration().text()) == Contains("two 0s in one row"));
  driver.send({Verb::clear_board, 4});
  CHECK(puzzle_shown(driver).cells[1] == 0);
  driver.send({Verb::clear_board});
  CHECK(puzzle_shown(driver) == hex.emptied());
  driver.send({Verb::clear_board, 3});
  CHECK(puzzle_shown(driver) == Grid::blank(3));
}

TEST_CASE("alphabet: keys are its symbols, of one digit or two") {
  const auto typed = [](const std::string& alphabet, std::size_t cells, std::string_view keys) {
    Driver driver(
        concat("#sudoku?edit=1&alphabet=", alphabet, "&puzzle=", std::string(cells, '.')));
    driver.send({Verb::select_cell, 0});
    for (const char key : keys) {
      driver.send(key == '>' ? Command{Verb::select_cell, 0}
                             : text_command(Verb::enter_value, std::string(1, key)));
    }
    return puzzle_shown(driver).symbol(puzzle_shown(driver).cells[0]);
  };
  CHECK(typed("numbers", 256, "12") == "12");
  CHECK(typed("numbers", 256, "10") == "10");
  CHECK(typed("numbers", 256, "17") == "7");
  CHECK(typed("numbers", 256, "112") == "2");
  CHECK(typed("numbers", 256, "1>2") == "2");
  CHECK(typed("numbers", 256, "20") == ".");
  CHECK(typed("numbers", 625, "25") == "25");
  CHECK(typed("digits", 256, "12") == "2");
  CHECK(typed("digits", 81, "50") == ".");
  CHECK(typed("0-8", 81, "509") == "0");
  CHECK(typed("WXYZ", 16, "x1") == "X");
  CHECK(typed("WXYZ", 16, "x.") == ".");
}

TEST_CASE("alphabet: the checker keeps that of each pasted puzzle") {
  Driver driver("#grade?puzzle=" + classic_puzzle);
  for (const Grid& grid : {patterned_solution(4, "hex"), patterned_solution(4, "numbers"),
                           patterned_solution(3, "digits"), patterned_solution(2, "WXYZ")}) {
    driver.send(command(Verb::ask, Question::puzzle));
    driver.send(text_command(Verb::answer, sudoku::written(grid, Layout::rows)));
    driver.send(text_command(Verb::set_field, "algorithm=mrv"));
    CHECK(sudoku::puzzle_of(Driver(driver.app.address()).app.screens().checker.spec().run) == grid);
  }
}

TEST_CASE("alphabet: a sketch lines up numbers of two digits") {
  CHECK(text(sudoku::sketch_grid(patterned_solution(4, "numbers"))) ==
        Contains("-+\n|  1  2  3  4 |  5  6  7  8 |  9 10 11 12 | 13 14 15 16 |\n"));
}
