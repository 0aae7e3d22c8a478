#include "sudoku/reader.hpp"

#include <algorithm>
#include <utility>

#include "core/input_error.hpp"
#include "core/letters.hpp"
#include "sudoku/alphabet.hpp"

namespace stepback::sudoku {
namespace {

using Kind = Mark::Kind;
using Role = MarkedLine::Role;

// Grids that follow each other with nothing between are read this many lines at a time.
constexpr std::size_t longest_block = 1000;
constexpr std::size_t longest_list = 16'000;

int box_for(int size) { return size == 4 ? 2 : size == 9 ? 3 : size == 16 ? 4 : 5; }

std::string_view without_comment(std::string_view line) {
  for (std::size_t i = 0; i < line.size(); ++i) {
    const bool opens = line[i] == '#' || line[i] == '%' || line.substr(i).starts_with("//");
    if (opens && (i == 0 || line[i - 1] == ' ' || line[i - 1] == '\t')) return line.substr(0, i);
  }
  return line;
}

bool opens_list(std::string_view rest) {
  if (rest[0] != '(') return rest[0] == '[' || rest[0] == '{';
  // A tuple, as against a remark.
  return rest.size() < 2 || rest[1] == '(' || rest[1] == '[' ||
         rest.substr(0, 6).find(',') != rest.npos;
}

bool names_a_solution(std::string title) {
  std::ranges::transform(title, title.begin(), upper);
  const bool heading = title.find("PUZZLE") != title.npos || title.find("QUIZ") != title.npos;
  return !heading && (title.find("SOL") != title.npos || title.find("ANSWER") != title.npos);
}

// A spreadsheet turns 81 digits into 2.80004E+80.
bool holds_rounded_puzzle(std::string_view text) {
  const auto at = std::min(text.find("E+"), text.find("e+"));
  if (at == text.npos || at == 0 || !is_digit(text[at - 1])) return false;
  return parse_number(text.substr(at + 2, 2)).value_or(0) >= 60;
}

int value_of(Mark mark, const Alphabet& alphabet, std::uint64_t line) {
  if (mark.is_blank()) return none;
  const auto found = std::ranges::find(alphabet, mark);
  if (found != alphabet.end()) return static_cast<int>(found - alphabet.begin());
  if (mark == Mark{Kind::number, 0} || mark == Mark{Kind::letter, 'X'}) return none;
  refuse("line ", line, " has ", quote(mark.text()), ", which is neither a blank nor one of ",
         describe(alphabet));
}

}  // namespace

Reader::Reader(ReadOptions options, Sink sink)
    : options_(std::move(options)),
      sink_(std::move(sink)),
      expected_(alphabets_named(options_.alphabet)) {}

void Reader::feed(std::string_view bytes) {
  splitter_.feed(bytes, [this](const Line& line) { take_line(line); });
}

void Reader::finish() {
  splitter_.finish([this](const Line& line) { take_line(line); });
  if (list_) take_part(*std::exchange(list_, {}), list_line_);
  end_block();
  if (!found_any_) emit_error(0, doubt_.empty() ? "no puzzle found" : doubt_, doubted_cells_);
}

void Reader::take_line(const Line& line) {
  if (line.too_long) {
    end_block();
    emit_error(line.number, concat("line ", line.number, " is longer than the limit of 1 MiB"));
    return;
  }
  const std::string plain = plain_text(line.text);
  if (take_alphabet(plain)) return;
  const std::string_view text = without_comment(plain);
  if (text.size() < plain.size() && trimmed(text).empty()) {
    if (!list_) end_paragraph();
  } else if (list_ ||
             std::ranges::any_of(text, [](char c) { return c == '(' || upper(c) > 'Z'; })) {
    take_bracketed(text, line.number);
  } else {
    take_part(text, line.number);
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
  end_block();
  if (options_.alphabet.empty()) expected_ = std::move(named);
  return true;
}

const Alphabet* Reader::expected_for(int size) const {
  const auto found = std::ranges::find(expected_, static_cast<std::size_t>(size), &Alphabet::size);
  return found == expected_.end() ? nullptr : &*found;
}

// In code and JSON, each innermost list is a row or a puzzle, however it is laid out.
void Reader::take_bracketed(std::string_view text, std::uint64_t number) {
  std::string part = list_.value_or("");
  bool any_bracket = list_.has_value();
  const auto end_part = [&] {
    if (!any_bracket || part.find_first_not_of(" \t,;") != part.npos) {
      take_part(any_bracket ? trimmed(part) : part, list_ ? list_line_ : number);
    }
    part.clear();
    list_.reset();
  };
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool opens = opens_list(text.substr(i));
    if (!opens && text[i] != ']' && text[i] != '}' && (text[i] != ')' || !any_bracket)) {
      part += text[i];
      continue;
    }
    any_bracket = true;
    end_part();
    if (opens) list_.emplace();
    list_line_ = number;
  }
  const bool is_field = part.find(':') != part.npos;
  if (list_ && !is_field && part.size() < longest_list && text.size() < 200) {
    list_ = part + ' ';
  } else {
    end_part();
  }
}

void Reader::take_part(std::string_view text, std::uint64_t number) {
  MarkedLine marked = mark_line(text, expected_);
  if (marked.role != Role::puzzles && holds_rounded_puzzle(text)) {
    end_block();
    emit_error(number,
               concat("line ", number, " has a puzzle that a spreadsheet rounded to a number; ",
                      "format the column as text and enter it again"));
    return;
  }
  switch (marked.role) {
    case Role::empty: end_paragraph(); break;
    case Role::border: break;
    case Role::title:
      end_block();
      title_ = first_letters(trimmed(text), 60);
      break;
    case Role::puzzles:
      end_block();
      for (Marks& cells : marked.readings) emit_one_line({number, std::move(cells)});
      break;
    case Role::row:
    case Role::filler:
      block_.push_back({number, marked.role == Role::filler, std::move(marked.readings)});
      if (block_.size() >= longest_block) read_block(std::exchange(block_, {}), true);
      break;
  }
}

int Reader::size_of_block(std::span<const RowLine> lines) const {
  return options_.size > 0 ? options_.size : size_for_width(usual_width(lines));
}

// An empty line may stand between the bands of one grid.
void Reader::end_paragraph() {
  if (std::ssize(block_) >= size_of_block(block_)) end_block();
  paragraph_start_ = block_.size();
}

void Reader::end_block() {
  const std::vector<RowLine> lines = std::exchange(block_, {});
  const std::span<const RowLine> all(lines);
  const std::size_t start = std::exchange(paragraph_start_, 0);
  if (lines.empty()) return;
  // A broken grid must not swallow the first rows of the next.
  const auto last = all.subspan(start);
  const bool stands_alone = std::ssize(last) >= size_of_block(last);
  if (start > 0 && stands_alone) read_block(all.first(start), false);
  read_block(stands_alone ? last : all, false);
}

void Reader::read_block(std::span<const RowLine> lines, bool more_follow) {
  paragraph_start_ = 0;
  if (usual_width(lines) == 0 || read_small_puzzles(lines)) return;
  const int size = size_of_block(lines);
  std::vector<Row> rows;
  try {
    rows = choose_rows(lines, size, more_follow);
  } catch (const InputError& error) {
    const std::size_t width = usual_width(lines);
    // With a rule above and below it, at most.
    const bool may_be_title =
        lines.size() <= 3 && std::ranges::count(lines, false, &RowLine::filler) == 1;
    if (!may_be_title) {
      emit_error(lines[0].number, error.what());
    } else if (doubt_.empty()) {
      doubted_cells_ = options_.size > 0 ? size * size : 81;
      doubt_ = concat("line ", lines[0].number, " has ", width, " cells where ", doubted_cells_,
                      " are needed for a whole puzzle");
    }
    return;
  }
  std::span<const Row> rest(rows);
  for (; std::ssize(rest) >= size; rest = rest.subspan(size)) emit_grid(rest.first(size), size);
  if (!rest.empty()) {
    block_.assign(std::ranges::find(lines, rest[0].line, &RowLine::number), lines.end());
  }
}

// Sixteen cells on a line are a row of a large grid or a whole small one.
bool Reader::read_small_puzzles(std::span<const RowLine> lines) {
  if (usual_width(lines) != 16 || (options_.size != 0 && options_.size != 4)) return false;
  const Alphabet* small = expected_for(4);
  const bool may_be_large = expected_for(16) != nullptr && lines.size() >= 16;
  if (options_.size == 0 && may_be_large && small == nullptr) return false;
  const auto is_small = [&](const RowLine& line) {
    return std::ranges::all_of(line.readings.back(), [&](Mark mark) {
      return mark.is_blank() || mark.code <= 4 || mark == Mark{Kind::letter, 'X'} ||
             (small != nullptr && !may_be_large && std::ranges::count(*small, mark) > 0);
    });
  };
  if (options_.size == 0 && !std::ranges::all_of(lines, is_small)) return false;
  for (const RowLine& line : lines) {
    if (!line.filler) emit_one_line({line.number, line.readings.back()});
  }
  return true;
}

void Reader::emit_one_line(const Row& line) {
  const auto cells = std::ssize(line.cells);
  const int likely = cells < 30 ? 4 : cells < 170 ? 9 : cells < 440 ? 16 : 25;
  const int size = options_.size > 0 ? options_.size : likely;
  if (cells == size * size) {
    emit_grid({&line, 1}, size);
  } else {
    emit_error(line.line,
               concat("line ", line.line, " has ", grouped(cells), " cells where ", size * size,
                      " are needed"),
               size * size);
  }
}

void Reader::emit_grid(std::span<const Row> rows, int size) {
  Reading reading{.line = rows[0].line, .title = std::exchange(title_, {})};
  Marks cells;
  for (const Row& row : rows) cells.insert(cells.end(), row.cells.begin(), row.cells.end());
  Alphabet alphabet;
  try {
    const Alphabet* expected = expected_for(size);
    alphabet = expected != nullptr         ? *expected
               : options_.alphabet.empty() ? guess_alphabet(cells, size)
                                           : named_alphabet(options_.alphabet, size);
    Grid grid{box_for(size), {}};
    grid.cells.reserve(cells.size());
    for (const Row& row : rows) {
      for (const Mark mark : row.cells) grid.cells.push_back(value_of(mark, alphabet, row.line));
    }
    reading.grid = std::move(grid);
  } catch (const InputError& error) {
    const std::string place = alphabet.empty() ? concat("line ", reading.line, ": ") : "";
    emit_error(reading.line, place + error.what());
    return;
  }
  const bool full = std::ranges::count(reading.grid->cells, none) == 0;
  if (found_any_ && full && names_a_solution(reading.title)) return;
  if (size > 9 || !is_usual(alphabet)) reading.alphabet = describe(alphabet);
  reading.grid->set_alphabet(std::move(alphabet));
  if (const auto clash = describe_clash(*reading.grid)) {
    reading.error = concat("line ", reading.line, ": ", *clash);
  }
  found_any_ = true;
  sink_(std::move(reading));
}

void Reader::emit_error(std::uint64_t line, std::string message, int cells_needed) {
  found_any_ = true;
  title_.clear();
  sink_({.line = line, .error = std::move(message), .cells_needed = cells_needed});
}

std::vector<Reading> read_all(std::string_view text, const ReadOptions& options) {
  std::vector<Reading> readings;
  Reader reader(options, [&](Reading reading) { readings.push_back(std::move(reading)); });
  reader.feed(text);
  reader.finish();
  return readings;
}

Grid read_one(std::string_view text, const ReadOptions& options) {
  Reading first = std::move(read_all(text, options)[0]);
  if (!first.error.empty()) throw InputError(first.error);
  return std::move(*first.grid);
}

}  // namespace stepback::sudoku
