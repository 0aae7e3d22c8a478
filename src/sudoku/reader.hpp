// Reads Sudoku puzzles in the forms that people save them, a piece at a time and in bounded memory.
//
//   Reader reader({}, [](Reading reading) { ... });
//   reader.feed(bytes);  // as often as needed
//   reader.finish();
#pragma once

#include "core/lines.hpp"
#include "sudoku/grid.hpp"
#include "sudoku/rows.hpp"

namespace stepback::sudoku {

struct ReadOptions {
  int size = 0;          // 0 to work it out
  std::string alphabet;  // empty to work it out
};

// One puzzle, or one failed attempt at a puzzle.
struct Reading {
  std::uint64_t line = 0;
  std::string title;
  std::optional<Grid> grid;  // present even if its givens clash
  std::string alphabet;      // the one taken, unless it is 1-4 or 1-9
  std::string error;         // names the line and the cause
  int cells_needed = 0;      // if the cause is one line of the wrong length for a whole puzzle
};

class Reader {
 public:
  using Sink = std::function<void(Reading)>;

  Reader(ReadOptions options, Sink sink);

  void feed(std::string_view bytes);
  // An input with no puzzle yields one reading with an error.
  void finish();

 private:
  void take_line(const Line& line);
  bool take_alphabet(std::string_view text);
  const Alphabet* expected_for(int size) const;
  void take_bracketed(std::string_view text, std::uint64_t number);
  void take_part(std::string_view text, std::uint64_t number);
  void end_paragraph();
  void end_block();
  void read_block(std::span<const RowLine> lines, bool more_follow);
  bool read_small_puzzles(std::span<const RowLine> lines);
  void emit_one_line(const Row& line);
  void emit_grid(std::span<const Row> rows, int size);
  void emit_error(std::uint64_t line, std::string message, int cells_needed = 0);
  int size_of_block(std::span<const RowLine> lines) const;

  ReadOptions options_;
  Sink sink_;
  // What the options name, or else the last "alphabet:" line, at each size that it fits.
  std::vector<Alphabet> expected_;
  LineSplitter splitter_;
  std::vector<RowLine> block_;
  std::size_t paragraph_start_ = 0;
  std::string title_;
  // The innermost open bracket's contents, which may span lines.
  std::optional<std::string> list_;
  std::uint64_t list_line_ = 0;
  // Why a lone line was passed over: the best explanation, if nothing else turns up.
  std::string doubt_;
  int doubted_cells_ = 0;
  bool found_any_ = false;
};

std::vector<Reading> read_all(std::string_view text, const ReadOptions& options = {});
// The first puzzle in `text`. Throws InputError.
Grid read_one(std::string_view text, const ReadOptions& options = {});

}  // namespace stepback::sudoku
