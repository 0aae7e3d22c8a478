#include "sudoku/reader.hpp"

#include "core/random.hpp"
#include "support.hpp"

using namespace stepback;

namespace {

// Writes random puzzles in random layouts.
class Scribe {
 public:
  explicit Scribe(int seed) : random_(seed) {}

  // A patterned solution with about half of its cells erased. Every value stays at least once,
  // since a grid with few of them could be in several alphabets.
  sudoku::Grid puzzle(int box) {
    sudoku::Grid grid = sudoku::Grid::blank(box);
    const int size = grid.size();
    const int shift = random_.below(size);
    const int kept_row = random_.below(size);
    for (int cell = 0; cell < size * size; ++cell) {
      const int row = grid.row_of(cell);
      if (row != kept_row && (cell % size == (row + 1) % size || random_.below(2) == 0)) continue;
      grid.cells[cell] = (row % box * box + row / box + cell + shift) % size;
    }
    return grid;
  }

  std::string file(const std::vector<sudoku::Grid>& puzzles) {
    const int size = puzzles[0].size();
    alphabet_ = size <= 9 ? "digits"
                          : pick({"digits", "letters", "numbers", size == 16 ? "hex" : "digits"});
    layout_ = pick({"line", "rows", "boxed", "json"});
    if (alphabet_ == "numbers" && layout_ == "line") layout_ = "rows";
    const bool separated = alphabet_ == "numbers" || layout_ == "json";
    separator_ = layout_ == "boxed"  ? " "
                 : layout_ == "line" ? ""
                                     : pick({",", ", ", separated ? "," : ""});
    if (layout_ == "rows" && random_.below(2) == 0) separator_ = pick({" ", "\t", ";"});
    if (layout_ == "json" && separator_.empty()) separator_ = ",";
    blank_ = pick({".", "_", "*", "?", "-", alphabet_ == "hex" ? "." : "0"});
    lower_case_ = random_.below(3) == 0;
    const std::string line_end = pick({"\n", "\r\n", "\r"});
    const std::string title = pick({"", "", "Grid 01\n", "# from the paper\n", "My puzzle:\n\n"});
    std::string text;
    for (const sudoku::Grid& grid : puzzles) {
      for (const char c : title + written(grid) + '\n')
        text += c == '\n' ? line_end : std::string(1, c);
    }
    return encoded(text);
  }

 private:
  std::string pick(std::initializer_list<const char*> choices) {
    return choices.begin()[random_.below(static_cast<int>(choices.size()))];
  }

  std::string symbol(int value) const {
    if (value == none) return blank_;
    if (alphabet_ == "numbers") return std::to_string(value + 1);
    const char mark = alphabet_ == "letters" ? static_cast<char>('A' + value)
                      : alphabet_ == "hex"   ? "0123456789ABCDEF"[value]
                                             : sudoku::symbol_of(value);
    return {static_cast<char>(lower_case_ && is_letter(mark) ? mark - 'A' + 'a' : mark)};
  }

  std::string written(const sudoku::Grid& grid) const {
    const int size = grid.size();
    std::string text;
    for (int row = 0; row < size; ++row) {
      if (layout_ == "boxed" && row % grid.box == 0)
        text += concat('+', std::string(2 * size + 4, '-'), "+\n");
      if (layout_ == "json") text += row == 0 ? "[[" : " [";
      for (int column = 0; column < size; ++column) {
        if (layout_ == "boxed" && column % grid.box == 0) text += "| ";
        text += symbol(grid.cells[row * size + column]) + (column + 1 < size ? separator_ : "");
      }
      text += layout_ == "line"    ? ""
              : layout_ == "boxed" ? " |\n"
              : layout_ == "rows"  ? "\n"
              : row + 1 < size     ? "],\n"
                                   : "]]\n";
    }
    return text;
  }

  std::string encoded(const std::string& text) {
    const std::string encoding = pick({"plain", "plain", "marked", "little", "big"});
    if (encoding == "plain" || encoding == "marked")
      return (encoding == "plain" ? "" : "\xEF\xBB\xBF") + text;
    std::string wide = encoding == "little" ? "\xFF\xFE" : "\xFE\xFF";
    for (const char c : text) wide += encoding == "little" ? concat(c, '\0') : concat('\0', c);
    return wide;
  }

  Random random_;
  std::string alphabet_, layout_, separator_, blank_;
  bool lower_case_ = false;
};

}  // namespace

TEST_CASE("puzzles come back from any layout, however the bytes are cut up") {
  for (int seed = 0; seed < 1200; ++seed) {
    Scribe scribe(seed);
    std::vector<sudoku::Grid> puzzles(1 + seed % 3);
    for (sudoku::Grid& grid : puzzles) grid = scribe.puzzle(2 + seed / 3 % 4);
    const std::string file = scribe.file(puzzles);
    std::vector<sudoku::Grid> read;
    std::string errors;
    sudoku::Reader reader({}, [&](const sudoku::Reading& reading) {
      errors += reading.error;
      if (reading.grid) read.push_back({reading.grid->box, reading.grid->cells});
    });
    const std::size_t piece = 1 + seed % 97;
    for (std::size_t at = 0; at < file.size(); at += piece)
      reader.feed(std::string_view(file).substr(at, piece));
    reader.finish();
    std::string shown = file.substr(0, 300);
    std::erase(shown, '\0');
    INFO("seed ", seed, ": ", errors, "\n", shown);
    REQUIRE((read == puzzles && errors.empty()));
  }
}

TEST_CASE("broken and ambiguous grids are refused with their line and cause") {
  const auto why = [](const std::string& bytes, const sudoku::ReadOptions& options = {}) {
    return text(refusal([&] { sudoku::read_one(bytes, options); }));
  };
  CHECK(why("\n\n" + classic_puzzle + "1") == Contains("line 3 has 82 cells"));
  CHECK(why("1...\n..2..\n.3..\n...4") == Contains("line 2"));
  CHECK(why("1...\n..7.\n.3..\n...4") == Contains("line 2 has"));
  CHECK(why("0...\n..1.\n.2..\n...3") == Contains("could be a blank or a value"));
  CHECK(why("0...\n..1.\n.2..\n...3", {.alphabet = "0-3"}) == "(accepted)");
  CHECK(why(classic_puzzle, {.size = 16}) == Contains("where 256 are needed"));
}

TEST_CASE("sixteen short lines are small puzzles unless the size says otherwise") {
  std::string lines;
  for (int i = 0; i < 16; ++i) lines += i == 0 ? "1.....2..3.....4\n" : "................\n";
  CHECK(sudoku::read_all(lines).size() == 16);
  CHECK(sudoku::read_one(lines, {.size = 16}).size() == 16);
}
