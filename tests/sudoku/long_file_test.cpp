// Files of many grids, with one of them damaged.
#include <numeric>

#include "core/random.hpp"
#include "sudoku/reader.hpp"
#include "support.hpp"

using namespace stepback;

namespace {

struct GridLayout {
  std::string_view before_grid, before_row, between_cells, after_row, after_grid, blank;
  std::string_view after_digit = {};
  std::string_view between_boxes = {};
  std::string_view between_bands = {};
};

constexpr std::array grid_layouts{
    GridLayout{"", "", "", "\n", "", "."},
    GridLayout{"", "", "", "\n", "---------\n", "-"},
    GridLayout{"", "", "", "", "\n", "0"},
    GridLayout{"Grid\n", "", "", "\n", "", "0"},
    GridLayout{"", "", " ", "\n", "\n", "0"},
    GridLayout{"", "", " ", "\n", "Solved in 0.012 s\n", "_"},
    GridLayout{"", "", " ", "\n", "\n\n", ".", "", "   ", "\n"},
    GridLayout{"", "", " ", "\n", "\n", ".", "", " | ", "------+-------+------\n"},
    GridLayout{"+---+\n", "| ", " ", " |\n", "+---+\n", "*", "", " | ", "+---+\n"},
    GridLayout{"", "", ",", "\r\n", ",,,,,,,,\r\n", ""},
    GridLayout{"", "", "\t", "\n", "\n", ""},
    GridLayout{"[", "[", ", ", "], ", "], ", "0"},
    GridLayout{"[\n", "  [\n    ", ",\n    ", "\n  ],\n", "],\n", "null"},
    GridLayout{"[", "[", " ", "]\n ", "]\n", "0.", "."},
    GridLayout{"", "", " ", "\n", "", "0.000e+00", ".000e+00"},
    GridLayout{"\\begin{tabular}{ccccccccc}\n", "", " & ", " \\\\ \\hline\n", "\\end{tabular}\n",
               ""},
};

enum class Damage { none_, lost_cell, extra_cell, strange_mark, lost_row, doubled_row, count_ };

// The classic puzzle with its digits, bands, stacks, rows and columns shuffled.
std::string shuffled_classic(Random& random) {
  const auto order = [&](int count) {
    std::vector<int> items(count);
    std::iota(items.begin(), items.end(), 0);
    for (int i = 1; i < count; ++i) std::swap(items[i], items[random.below(i + 1)]);
    return items;
  };
  const auto lines = [&] {
    std::vector<int> all;
    for (const int band : order(3)) {
      for (const int line : order(3)) all.push_back(3 * band + line);
    }
    return all;
  };
  const std::vector<int> digits = order(9);
  const std::vector<int> columns = lines();
  std::string puzzle;
  for (const int row : lines()) {
    for (const int column : columns) {
      const char given = classic_puzzle[9 * row + column];
      puzzle += given == '.' ? given : static_cast<char>('1' + digits[given - '1']);
    }
  }
  return puzzle;
}

std::string laid_out(const std::string& puzzle, const GridLayout& layout, Damage damage, int row) {
  std::vector<std::string> rows;
  for (std::size_t at = 0; at < 81; at += 9) rows.push_back(puzzle.substr(at, 9));
  if (damage == Damage::lost_cell) rows[row].erase(4, 1);
  if (damage == Damage::extra_cell) rows[row] += '7';
  if (damage == Damage::strange_mark) rows[row][4] = '@';
  if (damage == Damage::lost_row) rows.erase(rows.begin() + row);
  if (damage == Damage::doubled_row) rows.insert(rows.begin() + row, std::string(rows[row]));
  std::string file(layout.before_grid);
  for (std::size_t y = 0; y < rows.size(); ++y) {
    file += concat(y == 3 || y == 6 ? layout.between_bands : "", layout.before_row);
    for (std::size_t x = 0; x < rows[y].size(); ++x) {
      const bool new_box = (x == 3 || x == 6) && !layout.between_boxes.empty();
      file += x == 0 ? "" : new_box ? layout.between_boxes : layout.between_cells;
      file +=
          rows[y][x] == '.' ? std::string(layout.blank) : concat(rows[y][x], layout.after_digit);
    }
    file += layout.after_row;
  }
  return file += layout.after_grid;
}

}  // namespace

TEST_CASE("in a file of any length and layout, a damaged grid costs none of its neighbours") {
  constexpr int kinds = static_cast<int>(Damage::count_);
  for (int seed = 0; seed < 3 * kinds * std::ssize(grid_layouts); ++seed) {
    Random random(seed);
    const GridLayout& layout = grid_layouts[seed / kinds % grid_layouts.size()];
    const auto damage = static_cast<Damage>(seed % kinds);
    const int count = seed < kinds * std::ssize(grid_layouts) ? 150 : 1 + random.below(12);
    const int spoiled = damage == Damage::none_ ? none : random.below(count);
    std::vector<std::string> puzzles;
    std::vector<std::uint64_t> starts{1};
    std::string file;
    for (int i = 0; i < count; ++i) {
      puzzles.push_back(shuffled_classic(random));
      const std::string grid =
          laid_out(puzzles[i], layout, i == spoiled ? damage : Damage::none_, random.below(9));
      starts.push_back(starts.back() + std::ranges::count(grid, '\n'));
      file += grid;
    }
    std::string notices;
    const auto readings = sudoku::read_all(file, {}, [&](const std::string& it) { notices += it; });
    INFO("seed ", seed, ", damaged grid ", spoiled, ": ", notices, "\n", file.substr(0, 400));
    REQUIRE((std::ssize(readings) == count && notices.empty()));
    for (int i = 0; i < count; ++i) {
      const sudoku::Reading& reading = readings[i];
      INFO("grid ", i, ": ", reading.error);
      REQUIRE((reading.line >= starts[i] && reading.line <= starts[i + 1]));
      // The rule below the last grid could as well be its lost row, and then a notice says so.
      const bool excused =
          i + 1 == count && damage == Damage::lost_row && i == spoiled && !reading.notice.empty();
      REQUIRE((reading.error.empty() && !excused) == (i != spoiled));
      if (i != spoiled) REQUIRE(sudoku::to_line(reading.grid->cells) == puzzles[i]);
    }
  }
}

TEST_CASE("a list on one line may pass the limit on a line, and is handed on as it comes") {
  const std::string grid = laid_out(classic_puzzle, {"[", "[", ", ", "], ", "], ", "0"}, {}, 0);
  const int count = static_cast<int>(longest_line / grid.size()) + 200;
  int read = 0;
  sudoku::Reader reader({}, [&](const sudoku::Reading& reading) {
    if (reading.grid == sudoku::grid_of_line(classic_puzzle)) ++read;
  });
  reader.feed("[");
  for (int i = 0; i < count; ++i) reader.feed(grid);
  CHECK(read > count - 200);
  reader.feed("]");
  reader.finish();
  CHECK(read == count);
}

TEST_CASE("a run of plain lines is read as the same lines are with a comment on each") {
  Random random(3);
  const std::vector<std::string> between{"",
                                         "Solution",
                                         "[",
                                         "]",
                                         "1 2 3",
                                         "53..7....",
                                         "5",
                                         "# alphabet: 987654321",
                                         "# alphabet: digits"};
  const auto summary = [](const std::string& file, const sudoku::ReadOptions& options) {
    std::string text;
    for (const sudoku::Reading& reading :
         sudoku::read_all(file, options, [&](const std::string& notice) { text += notice; })) {
      text +=
          concat(reading.line, '|', reading.title, '|', reading.alphabet, '|', reading.error, '|',
                 reading.notice, '|', reading.grid ? sudoku::to_line(reading.grid->cells) : "",
                 reading.grid ? reading.grid->alphabet_name() : "", '\n');
    }
    return text;
  };
  for (int round = 0; round < 200; ++round) {
    std::string plain;
    std::string commented;
    for (int lines = 0; lines < 20; ++lines) {
      std::string line = shuffled_classic(random);
      std::ranges::replace(line, '0', '.');
      // From a whole puzzle down to no givens, or to low digits alone.
      const char most = random.below(3) == 0 ? static_cast<char>('0' + random.below(9)) : '9';
      std::ranges::replace_if(line, [&](char c) { return c > most; }, '.');
      if (random.below(3) == 0) std::ranges::replace(line, '.', '0');
      if (random.below(4) == 0) line[random.below(81)] = ".0123456789xA-"[random.below(14)];
      const std::string before = random.below(8) == 0 ? between[random.below(9)] + '\n' : "";
      plain += concat(before, line, '\n');
      commented += concat(before, line, " #\n");
    }
    const sudoku::ReadOptions options{.size = std::array{0, 0, 9, 16}[round % 4]};
    CAPTURE(plain);
    REQUIRE(summary(plain, options) == summary(commented, options));
  }
}

TEST_CASE("small grids may have empty lines between their bands and none between them") {
  std::string file;
  for (int i = 0; i < 200; ++i) file += "1...\n..2.\n\n.3..\n...4\n";
  const auto readings = sudoku::read_all(file);
  CHECK(readings.size() == 200);
  for (const sudoku::Reading& reading : readings)
    REQUIRE(reading.grid == sudoku::grid_of_line("1.....2..3.....4"));
}

TEST_CASE("a row cut in half at the top of a grid is reported") {
  const std::string grid = laid_out(classic_puzzle, {"", "", ";", "\n", "Done\n", ""}, {}, 0);
  const auto readings = sudoku::read_all(grid + ";;;3" + grid.substr(grid.find('\n')) + grid);
  CHECK(readings[1].line == 11);
  CHECK_FALSE(readings[1].error.empty());
  CHECK(readings.back().grid == sudoku::grid_of_line(classic_puzzle));
}

TEST_CASE("rows that could be cut into grids in two ways are refused together") {
  const auto readings = sudoku::read_all("1...\n...2\n.1..\n...3\n2...\n..4.\n.3..\n");
  REQUIRE(readings.size() == 1);
  CHECK(text(readings[0].error) == Contains("from line 1 to line 7"));
}
