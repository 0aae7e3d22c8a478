#include "sudoku/reader.hpp"

#include <algorithm>
#include <utility>

#include "core/input_error.hpp"
#include "sudoku/reading/plain_line.hpp"
#include "sudoku/reading/unbroken.hpp"

namespace stepback::sudoku {
namespace {

using Role = MarkedLine::Role;

bool names_a_solution(std::string_view text) {
  const std::string title = in_capitals(text);
  const bool heading = title.find("PUZZLE") != title.npos || title.find("QUIZ") != title.npos;
  return !heading && (title.find("SOL") != title.npos || title.find("ANSWER") != title.npos);
}

bool is_full(const Reading& reading) {
  return reading.grid && std::ranges::find(reading.grid->cells, none) == reading.grid->cells.end();
}

bool solves(const Reading& reading, const Board& puzzle) {
  const auto agree = [](int value, int given) { return given == none || given == value; };
  return is_full(reading) && std::ranges::equal(reading.grid->cells, puzzle, agree);
}

// As a puzzle is, and not a short id, an ellipsis or a heading between dashes.
bool is_sparse(const MarkedLine& line) {
  if (line.dispensable || line.worth != Worth::data || line.readings.empty()) return false;
  const Marks& cells = line.readings.back();
  const auto blanks = std::ranges::count_if(
      cells, [&](Mark mark) { return mark.code == '.' || (mark.code == 0 && cells.size() > 9); });
  return blanks < std::ssize(cells) && 3 * blanks > std::ssize(cells);
}

std::string lines_from(std::uint64_t first, std::uint64_t last) {
  return first == last ? concat("line ", first) : concat("lines ", first, " to ", last);
}

}  // namespace

Reader::Reader(ReadOptions options, Sink sink, NoticeSink notify)
    : sink_(std::move(sink)),
      notify_(std::move(notify)),
      maker_(std::move(options)),
      unwrapper_([this](const Part& part) { take_part(part); }),
      triples_(
          maker_,
          [this](Reading reading) {
            cutter_.finish();
            emit(std::move(reading));
          },
          [this](MarkedLine line) { route(std::move(line)); }),
      cutter_(
          maker_, [this](Reading reading) { emit(std::move(reading)); },
          [this](const MarkedLine& line) { pass_over(line); }) {
  splitter_.cut_long_lists();
}

void Reader::feed(std::string_view bytes) {
  splitter_.feed(bytes, [this](const Line& line) { take_line(line); });
}

void Reader::finish() {
  splitter_.finish([this](const Line& line) { take_line(line); });
  end_grids();
  if (found_any_) {
    own_up(0);
  } else if (const int size = maker_.options().size; passed_.count == 1 && passed_.width >= 4) {
    const int cells = size > 0 ? size * size : 81;
    sink_({.error = about_line(passed_.first, concat("has ", passed_.width, " cells where ", cells,
                                                     " are needed for a whole puzzle")),
           .cells_needed = cells});
  } else if (html_table_) {
    sink_({.error = "no puzzle found; HTML is not read, so copy the table from a browser"});
  } else {
    const std::string advice =
        concat(" in ", lines_from(passed_.first, passed_.last),
               "; a row may have no other text, such as a log's prefix or #");
    sink_({.error = "no puzzle found" + (passed_.any_data ? advice : "")});
  }
}

// One plain line that the stages read at once leaves them empty, so those after it need none of
// them.
void Reader::take_line(const Line& line) {
  const ReadOptions& options = maker_.options();
  const bool usual = (options.size == 0 || options.size == 9) && options.alphabet.empty() &&
                     maker_.expected().empty();
  std::optional<Board> cells = usual && !line.goes_on ? plain_puzzle(line.text) : std::nullopt;
  if (cells && after_plain_line_) {
    emit({.line = line.number, .grid = Grid{3, std::move(*cells)}});
    return;
  }
  const std::uint64_t read_before = last_reading_;
  take_through_stages(line);
  after_plain_line_ = cells && read_before != line.number && last_reading_ == line.number;
}

void Reader::take_through_stages(const Line& line) {
  if (line.too_long) {
    end_grids();
    emit(failed_reading(line.number, "is longer than the limit of 1 MiB"));
    unwrapper_.take({line.number});
  } else if (const std::string plain = plain_text(line.text); !take_alphabet(plain)) {
    html_table_ = html_table_ || (!found_any_ && plain.find("<td") != plain.npos);
    unwrapper_.take({line.number, plain, false, line.goes_on});
  }
}

// "# alphabet: 0-9A-F" holds for the grids of its size that follow it.
bool Reader::take_alphabet(std::string_view text) {
  constexpr std::string_view label = "ALPHABET";
  text.remove_prefix(std::min(text.find_first_not_of("#%/\" \t"), text.size()));
  if (!std::ranges::equal(text.substr(0, label.size()), label, {}, upper)) return false;
  text = trimmed(text.substr(label.size()));
  if (!text.starts_with(':') && !text.starts_with('=')) return false;
  // A spreadsheet pads the line with empty fields.
  auto named = alphabets_named(trimmed(text.substr(1, text.find_last_not_of(",;\" \t"))));
  if (named.empty()) return false;
  end_grids();
  maker_.expect(std::move(named));
  return true;
}

void Reader::take_part(const Part& part) {
  MarkedLine line = mark_line(part.text, maker_.expected());
  if (line.role <= Role::border) {
    gap_ = std::min(gap_ + (line.role == Role::empty ? 2 : 1), widest_gap - 1);
    cutter_.take_gap(gap_);
    return;
  }
  if (part.is_list && line.role == Role::filler) line.role = Role::row;
  line.number = part.line;
  line.gap = std::exchange(gap_, 0);
  triples_.take(std::move(line), part.text);
}

void Reader::route(MarkedLine line) {
  if (line.role != Role::puzzles) {
    cutter_.take(std::move(line));
    return;
  }
  cutter_.finish();
  const std::string& remark = line.fault.empty() ? line.notice : line.fault;
  // The elements of a list are quoted, and its layout may part a puzzle from its solution.
  const bool in_a_list =
      line.start_of_text.starts_with('"') || line.start_of_text.starts_with('\'');
  if (names_a_solution(line.start_of_text)) title_ = line.start_of_text;
  for (Marks& cells : line.readings) {
    Reading reading = maker_.from_line({line.number, std::move(cells)});
    if (in_a_list && unsolved_ && solves(reading, *unsolved_)) continue;
    if (!remark.empty())
      (reading.grid || line.fault.empty() ? reading.notice : reading.error) =
          about_line(line.number, remark);
    emit(std::move(reading));
  }
}

void Reader::end_grids() {
  unwrapper_.flush();
  triples_.finish();
  cutter_.finish();
}

void Reader::pass_over(const MarkedLine& line) {
  if (!line.fault.empty()) {
    emit(failed_reading(line.number, line.fault));
  } else if (line.width() >= puzzle_like && !line.dispensable && line.role == Role::row) {
    emit(maker_.from_line({line.number, line.readings.back()}));
  } else if (line.role == Role::title || line.worth == Worth::words) {
    title_ = line.start_of_text;
  } else if (line.role == Role::row && line.worth != Worth::nothing) {
    if (line.worth == Worth::number && line.width() < 4) title_ = line.start_of_text;
    if (passed_.count++ == 0) passed_.first = line.number;
    passed_.last = line.number;
    passed_.width = line.width();
    passed_.sparse = is_sparse(line);
    passed_.any_data = passed_.any_data || line.worth == Worth::data || passed_.count > 3;
  }
}

void Reader::own_up(std::uint64_t next_reading) {
  const PassedOver passed = std::exchange(passed_, {});
  const bool in_a_list =
      passed.first + 1 == next_reading || (found_any_ && passed.first == last_reading_ + 1);
  if (passed.count == 1 && passed.sparse && in_a_list) {
    sink_(failed_reading(passed.first, concat("has ", passed.width, " cells, and is no puzzle")));
  } else if (passed.any_data && notify_) {
    notify_(concat("passed over ", lines_from(passed.first, passed.last),
                   ", which might be data; only plain Sudoku grids are read"));
  }
}

void Reader::emit(Reading&& reading) {
  own_up(reading.line);
  last_reading_ = reading.line;
  if (!title_.empty()) reading.title = std::exchange(title_, {});
  if (!is_full(reading)) {
    static const Board unknown;
    unsolved_ = reading.grid ? reading.grid->cells : unknown;
  } else if (unsolved_ && names_a_solution(reading.title)) {
    // A file of many true solutions is told so once.
    if (notify_ && (!solves(reading, *unsolved_) || !std::exchange(told_of_solutions_, true))) {
      notify_(concat(
          "passed over the full grid at line ", reading.line, ", which is titled as a solution",
          solves(reading, *unsolved_) ? "" : " but does not solve the puzzle before it"));
    }
    return;
  }
  if (!reading.grid) reading.title.clear();
  found_any_ = true;
  sink_(std::move(reading));
}

std::vector<Reading> read_all(std::string_view text, const ReadOptions& options,
                              NoticeSink notify) {
  std::vector<Reading> readings;
  Reader reader(
      options, [&](Reading reading) { readings.push_back(std::move(reading)); }, std::move(notify));
  reader.feed(text);
  reader.finish();
  return readings;
}

Grid read_one(std::string_view text, const ReadOptions& options, const NoticeSink& notify) {
  std::vector<std::string> notices;
  std::vector<Reading> readings =
      read_all(text, options, [&](std::string notice) { notices.push_back(std::move(notice)); });
  Reading& first = readings[0];
  if (!first.error.empty()) throw InputError(first.error);
  if (notify) std::ranges::for_each(notices, notify);
  if (notify && !first.notice.empty()) notify(first.notice);
  if (notify && readings.size() > 1)
    notify(concat("took the first puzzle, and passed over the rest from line ", readings[1].line));
  return std::move(*first.grid);
}

}  // namespace stepback::sudoku
