#include "sudoku/reading/triples.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "sudoku/reading/cells.hpp"

namespace stepback::sudoku {
namespace {

using Role = MarkedLine::Role;

// Fewer on one line could be a row that is drawn in threes, and fewer below a grid its cages.
constexpr std::size_t fewest_in_doubt = 10;

bool is_a_label(std::string_view word) {
  constexpr std::string_view labels = " R C V ROW COL COLUMN VAL VALUE DIGIT ";
  return labels.find(concat(' ', in_capitals(word), ' ')) != labels.npos;
}

// "1 2 3", "123", "r1c2=3" or "row: 1, col: 2, value: 3", any number of times.
// Empty if the text holds anything else.
std::vector<Triple> triples_in(std::string_view text) {
  std::vector<int> numbers;
  int commas = 0;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
    const char c = text[end++];
    while (end < text.size() &&
           (is_digit(c) ? is_digit(text[end]) : is_letter(c) && is_letter(text[end])))
      ++end;
    const std::string_view word = text.substr(start, end - start);
    if (is_digit(c)) {
      if (word.size() > 3 || (word.size() == 3 && numbers.size() % 3 != 0)) return {};
      if (word.size() == 2) numbers.push_back(10 * (c - '0') + word[1] - '0');
      for (const char digit : word.size() == 2 ? "" : word) numbers.push_back(digit - '0');
      commas = 0;
    } else if (is_letter(c)) {
      const std::size_t place = upper(c) == 'R' ? 0 : upper(c) == 'C' ? 1 : 2;
      if (!is_a_label(word) || place != numbers.size() % 3) return {};
    } else if (among(c, ",;\t") ? ++commas > 1
                                : !among(c, " :=>\"'") && text.substr(start, 2) != "->") {
      return {};
    }
  }
  std::vector<Triple> triples;
  for (std::size_t at = 0; numbers.size() % 3 == 0 && at < numbers.size(); at += 3)
    triples.push_back({numbers[at], numbers[at + 1], numbers[at + 2]});
  return triples;
}

bool name_one_cell(const Triple& a, const Triple& b) { return a[0] == b[0] && a[1] == b[1]; }

// The cells of a grid, taken in threes, are never in order for long.
bool is_a_whole_list(const std::vector<Triple>& triples) {
  for (std::size_t i = 1; i < triples.size(); ++i) {
    const bool in_order = triples[i - 1] < triples[i] && !name_one_cell(triples[i - 1], triples[i]);
    if (!in_order || std::max(triples[i][0], triples[i][1]) > 25) return false;
  }
  return triples.size() >= fewest_in_doubt;
}

bool says_nothing_of_cells(const MarkedLine& line) {
  return line.role != Role::puzzles &&
         (line.worth == Worth::words || (line.worth == Worth::nothing && line.width() < 4));
}

}  // namespace

bool TripleList::Held::is_remark() const { return !triple && says_nothing_of_cells(line); }

void TripleList::take(MarkedLine line, std::string_view text) {
  const std::vector<Triple> triples = triples_in(text);
  if (is_a_whole_list(triples)) {
    finish();
    for (const Triple& triple : triples) held_.push_back({{.number = line.number}, triple});
    sink_(read(std::exchange(held_, {})));
    return;
  }
  const auto triple = triples.size() == 1 ? std::optional(triples[0]) : std::nullopt;
  const bool titled =
      !held_.empty() && held_.back().is_remark() && held_.back().line.number != line.number;
  const bool adjoins = line.gap == 0 && !titled && line.role == Role::row && line.width() <= 6;
  if (held_.empty() ? !triple || (after_data_ && line.gap == 0)
                    : !triple && !adjoins && !says_nothing_of_cells(line)) {
    finish();
    hand_on(std::move(line));
    return;
  }
  held_.push_back({std::move(line), triple});
  if (triple) end_list(start_of_next_puzzle());
  if (held_.size() <= 2000) return;
  finish();
  after_data_ = true;
}

// A cell that is named again is in another puzzle, if one break since is wider than all the others.
std::size_t TripleList::start_of_next_puzzle() const {
  const auto earlier = std::ranges::find_if(held_, [&](const Held& held) {
    return held.triple && name_one_cell(*held.triple, *held_.back().triple);
  });
  std::size_t start = 0;
  int widest = 0;
  int width = 0;
  for (std::size_t at = earlier - held_.begin() + 1; at < held_.size(); ++at) {
    width += held_[at].line.gap + (held_[at].is_remark() ? 3 : 0);
    if (held_[at].is_remark()) continue;
    if (width >= widest) start = width > widest ? at : 0;
    widest = std::max(widest, std::exchange(width, held_[at].triple ? 0 : 1));
  }
  return start;
}

void TripleList::hand_on(MarkedLine line) {
  after_data_ = line.worth == Worth::data;
  after_grid_ = after_grid_ || line.role == Role::puzzles || (after_data_ && line.width() >= 4) ||
                (line.worth == Worth::number && ++lone_numbers_ > 3);
  hand_on_(std::move(line));
}

void TripleList::end_list(std::size_t end) {
  // A count or a time may follow a list, though inside one it would be a spoiled triple.
  const auto may_follow_a_list = [](const Held& held) {
    return held.is_remark() || (!held.triple && held.line.worth != Worth::data &&
                                words_of(held.line.start_of_text, " ,").size() <= 1);
  };
  auto list = std::span(held_).first(end);
  while (!list.empty() && may_follow_a_list(list.back())) list = list.first(list.size() - 1);
  const std::size_t triples = std::ranges::count_if(list, &Held::is_triple);
  const std::size_t others = list.size() - triples - std::ranges::count_if(list, &Held::is_remark);
  bool is_a_list = triples >= (after_grid_ ? fewest_in_doubt : 4) && triples > others;
  Reading reading = is_a_list ? read(list) : Reading();
  if (after_grid_ && !reading.error.empty()) is_a_list = false;
  if (is_a_list) sink_(std::move(reading));
  for (std::size_t at = is_a_list ? list.size() : 0; at < end; ++at)
    hand_on(std::move(held_[at].line));
  held_.erase(held_.begin(), held_.begin() + static_cast<std::ptrdiff_t>(end));
}

Reading TripleList::read(std::span<const Held> list) const {
  const std::uint64_t first_line = list[0].line.number;
  const auto blame = [&](const Held& held, std::string_view rest) {
    return Reading{.line = first_line, .error = about_line(held.line.number, rest)};
  };
  // A list may end with zeros, as a contest's input does.
  if (list.back().triple == Triple{}) list = list.first(list.size() - 1);
  int lowest = 1;
  int highest = 0;
  int highest_value = 0;
  int zeros = 0;
  for (const Held& held : list) {
    // "1 2 five" is no remark.
    if (held.is_remark() && held.line.start_of_text.find_first_of("0123456789") != 0) continue;
    if (!held.triple)
      return blame(held, "is not a row, a column and a value, as the lines around it are");
    const auto [row, column, value] = *held.triple;
    lowest = std::min({lowest, row, column});
    highest = std::max({highest, row, column});
    highest_value = std::max(highest_value, value);
    zeros += value == 0 ? 1 : 0;
  }
  const int reach = highest + 1 - lowest;
  // A 6×6 grid would fit in the corner of a 9×9, and a 12×12 in that of a 16×16.
  if (const int side = std::max(reach, highest_value);
      maker_.options().size == 0 && (side == 6 || side == 8 || side == 12) && reach == side)
    return blame(list[0], concat("starts a list of givens for ", unsupported(side)));
  const int likely = reach <= 4 && highest_value <= 4     ? 4
                     : highest <= 9 || highest_value <= 9 ? 9
                     : highest <= 16                      ? 16
                                                          : 25;
  const int size = maker_.options().size > 0 ? maker_.options().size : likely;
  // A list of every cell needs 0 for its blanks.
  const int first_value = lowest == 0 && zeros > 0 && zeros <= size && highest_value < size ? 0 : 1;

  Reading reading{.line = first_line, .grid = Grid::blank(box_of_size(size))};
  std::vector<std::uint64_t> lines(reading.grid->cells.size());
  for (const Held& held : list) {
    if (!held.triple) continue;
    const auto [row, column, value] = *held.triple;
    if (std::max(row, column) - lowest >= size || value - first_value >= size) {
      return blame(held, concat("does not fit a ", size, "×", size,
                                " grid as a row, a column and a value, counting from ", lowest));
    }
    const int cell = (row - lowest) * size + column - lowest;
    if (lines[cell] != 0)
      return blame(held, concat("names the same row and column as line ", lines[cell]));
    lines[cell] = held.line.number;
    reading.grid->cells[cell] = value - first_value;
  }
  if (const auto clash = describe_clash(*reading.grid))
    reading.error = concat("line ", first_line, ": ", *clash);
  const auto count = std::ranges::count_if(list, &Held::is_triple);
  reading.notice = about_line(
      first_line,
      concat("starts ", count, " triples, read as the row, column and value of a ", size, "×", size,
             " grid, with rows and columns from ", lowest, " and values from ", first_value));
  return reading;
}

}  // namespace stepback::sudoku
