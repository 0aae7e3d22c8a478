// Reads Sudoku puzzles in the forms that people save them, a piece at a time and in bounded memory.
//
//   Reader reader({}, [](Reading reading) { ... }, [](std::string notice) { ... });
//   reader.feed(bytes);  // as often as needed
//   reader.finish();
//
// Each stage, in reading/, hands its results to the next:
//
//   LineSplitter  bytes to lines
//   Unwrapper     takes off comments, LaTeX and brackets
//   mark_line     finds a line's cells, and whether it is a puzzle, a row, a title or a border
//   TripleList    takes out puzzles that are lists of givens
//   GridCutter    decides which rows make a grid
//   GridMaker     gives the marks their values
#pragma once

#include "sudoku/reading/grid_cutter.hpp"
#include "sudoku/reading/triples.hpp"
#include "sudoku/reading/unwrapper.hpp"

namespace stepback::sudoku {

// Hears of lines that might be data and are part of no reading. The notice names them.
using NoticeSink = std::function<void(std::string notice)>;

class Reader {
 public:
  using Sink = std::function<void(Reading&&)>;

  Reader(ReadOptions options, Sink sink, NoticeSink notify = nullptr);
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;

  void feed(std::string_view bytes);
  // An input with no puzzle yields one reading with an error.
  void finish();

 private:
  // The lines passed over since the last reading, other than titles.
  struct PassedOver {
    std::uint64_t first = 0;
    std::uint64_t last = 0;
    std::uint64_t count = 0;
    std::size_t width = 0;  // of the last
    bool sparse = false;    // the same
    bool any_data = false;
  };

  void take_line(const Line& line);
  void take_through_stages(const Line& line);
  bool take_alphabet(std::string_view text);
  void take_part(const Part& part);
  void route(MarkedLine line);
  void end_grids();
  void pass_over(const MarkedLine& line);
  void own_up(std::uint64_t next_reading);
  void emit(Reading&& reading);

  Sink sink_;
  NoticeSink notify_;
  GridMaker maker_;
  LineSplitter splitter_;
  Unwrapper unwrapper_;
  TripleList triples_;
  GridCutter cutter_;
  int gap_ = 0;
  std::uint64_t last_reading_ = 0;  // its first line
  std::string title_;
  PassedOver passed_;
  // The last reading that was not a full grid, whose solution may follow.
  std::optional<Board> unsolved_;
  bool told_of_solutions_ = false;
  bool after_plain_line_ = false;
  bool html_table_ = false;
  bool found_any_ = false;
};

std::vector<Reading> read_all(std::string_view text, const ReadOptions& options = {},
                              NoticeSink notify = nullptr);
// The first puzzle in `text`. `notify` hears how it was read, and of all else that the text holds.
// Throws InputError.
Grid read_one(std::string_view text, const ReadOptions& options = {},
              const NoticeSink& notify = nullptr);

}  // namespace stepback::sudoku
