#include "queens/position_reader.hpp"

#include <algorithm>
#include <utility>

#include "core/input_error.hpp"
#include "core/lines.hpp"
#include "queens/drawn_board.hpp"
#include "queens/position_writer.hpp"

namespace stepback::queens {
namespace {

// A board of 1,000 squares a side, drawn with spaces, is about this long.
constexpr std::size_t longest_position = std::size_t{4} << 20U;

struct Word {
  std::uint64_t line;
  std::string text;
  int group;  // changes at every bracket and line end
};

// A comment that says which way a list runs replaces that hint.
std::vector<TextLine> lines_of(std::string_view bytes, PositionHints& hints) {
  if (bytes.size() > longest_position)
    refuse("the text is longer than a position's limit of 4 MiB; its board is at most ",
           grouped(largest_position), " squares wide");
  std::vector<TextLine> lines;
  const auto keep = [&](const Line& line) {
    if (line.too_long) refuse("line ", line.number, " is longer than the limit of 1 MiB");
    std::string text = plain_text(line.text);
    if (text.find(by_rows_comment) != text.npos) hints.by_columns = false;
    if (text.find(by_columns_comment) != text.npos) hints.by_columns = true;
    // "# a remark", but not a row of a board drawn with #.
    const auto hash = text.find('#');
    if (hash != text.npos && text.find_first_not_of("#Q._-| ", hash) != text.npos)
      text.resize(hash);
    if (!trimmed(text).empty() && !text.starts_with("```"))
      lines.push_back({line.number, std::move(text)});
  };
  LineSplitter splitter;
  splitter.feed(bytes, keep);
  splitter.finish(keep);
  return lines;
}

bool means_no_queen(std::string_view word) {
  return word == "-1" || word == "None" || word == "null" || word == "_" || word == "-" ||
         word == "?";
}

bool is_prose(std::string_view word) {
  return std::ranges::count_if(word, is_letter) > 2 && !means_no_queen(word);
}

// "nan,1" is a pair with a bad number, and must not be passed over as a title.
bool ends_like_a_pair(std::string_view line) {
  const auto fields = split(trimmed(line), ',');
  return fields.size() == 2 && !fields[1].empty() && std::ranges::all_of(fields[1], is_digit);
}

bool is_column_first_heading(std::string line) {
  std::ranges::transform(line, line.begin(), upper);
  return std::ranges::none_of(line, is_digit) && line.find("ROW") != line.npos &&
         line.find("COL") < line.find("ROW");
}

// Passing over one would move every later queen up a row.
void refuse_empty_fields(std::span<const TextLine> lines) {
  for (const auto& [number, text] : lines) {
    std::string packed = text;
    std::erase(packed, ' ');
    const auto last_digit = packed.find_last_of("0123456789");
    const bool gap =
        packed.starts_with(',') || std::min(packed.find(",,"), packed.find("[,")) < last_digit;
    if (gap && last_digit != packed.npos)
      refuse("line ", number, " has an empty field; write -1 for a row with no queen");
  }
}

// Numbers and squares, without the titles and names around them.
std::vector<Word> words_of(std::span<const TextLine> lines) {
  std::vector<Word> words;
  int group = 0;
  int depth = 0;
  for (const TextLine& line : lines) {
    const std::size_t line_start = words.size();
    bool title = false;
    std::string word;
    for (const char c : line.text + '\n') {
      if (std::string_view(" \t\n,;:=()[]{}\"'").find(c) == std::string_view::npos) {
        word += c;
        continue;
      }
      title = title || is_prose(word);
      if (!word.empty()) words.push_back({line.number, std::exchange(word, {}), group});
      const bool opens = c == '(' || c == '[' || c == '{';
      const bool closes = c == ')' || c == ']' || c == '}';
      // "Solution 1: ...", "cols = ...", "array([...", or a whole line of words.
      if ((title && (c == ':' || (c == '\n' && !ends_like_a_pair(line.text)) || opens)) ||
          (c == '=' && depth == 0)) {
        words.resize(line_start);
        title = false;
      }
      depth += opens ? 1 : closes ? -1 : 0;
      if (opens || closes || (c == '\n' && depth <= 0)) ++group;
    }
  }
  return words;
}

int number_in(const Word& word) {
  if (means_no_queen(word.text)) return none;
  const auto number = parse_number(word.text);
  if (!number || *number < 0 || *number > 1e9 || *number != static_cast<int>(*number)) {
    refuse("line ", word.line, ": ", quote(word.text), " is not a row or column number");
  }
  return static_cast<int>(*number);
}

int checked_size(std::int64_t n) {
  if (n < 1 || n > largest_position) {
    refuse("a position's board is from 1 to ", grouped(largest_position), " squares wide, not ", n);
  }
  return static_cast<int>(n);
}

void add_queen(Position& position, Square square, std::string_view as_written) {
  if (std::min(square.row, square.column) < 0 ||
      std::max(square.row, square.column) >= position.n) {
    refuse("the queen at ", as_written, " is off a board of size ", position.n);
  }
  if (position.has_queen(square)) refuse("the queen at ", as_written, " is given twice");
  if (position.queens.size() >= 4 * largest_position)
    refuse("a list may name at most 4,000 queens");
  position.toggle(square);
}

std::optional<PositionReading> read_fen(std::span<const TextLine> lines) {
  for (const TextLine& line : lines) {
    for (const std::string_view word : split(line.text, ' ')) {
      const auto ranks = split(word, '/');
      if (ranks.size() < 2 || word.find_first_not_of("/0123456789QqKkRrBbNnPp") != word.npos)
        continue;
      if (lines.size() > 1 && word.find_first_of("Qq") == word.npos) continue;  // a date
      Position position{checked_size(std::ssize(ranks)), {}};
      for (int row = 0; row < position.n; ++row) {
        std::int64_t column = 0;
        std::int64_t gap = 0;
        for (const char c : ranks[row]) {
          if (is_digit(c)) {
            gap = std::min<std::int64_t>(gap * 10 + (c - '0'), 1'000'000);
            continue;
          }
          if (upper(c) != 'Q') refuse("the FEN has the piece ", c, "; only queens may stand here");
          column += std::exchange(gap, 0);
          position.queens.push_back({row, static_cast<int>(column++)});
        }
        if (column + gap != position.n) {
          refuse("the FEN's part ", quote(ranks[row]), " covers ", column + gap, " squares, not ",
                 position.n);
        }
      }
      return PositionReading{position, "FEN, with its first rank as row 0"};
    }
  }
  return {};
}

std::optional<PositionReading> read_chess_squares(std::span<const Word> words,
                                                  const PositionHints& hints) {
  std::vector<Square> squares;  // rank and file, from 0
  int extent = 0;
  for (const Word& word : words) {
    std::string_view text = word.text;
    if (text.size() > 2 && upper(text[0]) == 'Q' && is_letter(text[1])) text.remove_prefix(1);
    if (text.size() < 2 || !is_letter(text[0]) || !is_digit(text[1])) {
      if (squares.empty()) return {};
      refuse("line ", word.line, ": ", quote(word.text), " is not a square such as b3");
    }
    squares.push_back(
        {number_in({word.line, std::string(text.substr(1)), 0}) - 1, upper(text[0]) - 'A'});
    extent = std::max({extent, squares.back().row + 1, squares.back().column + 1});
  }
  const int usual = hints.usual_n > 0 ? hints.usual_n : 8;
  const int guess = extent == std::ssize(squares) && extent > 3 ? extent : std::max(extent, usual);
  Position position{checked_size(hints.n.value_or(guess)), {}};
  for (std::size_t i = 0; i < squares.size(); ++i) {
    add_queen(position, {position.n - 1 - squares[i].row, squares[i].column}, quote(words[i].text));
  }
  return PositionReading{position,
                         concat("chess squares, with a1 at the bottom left",
                                hints.n ? "" : concat(" of a board of size ", position.n))};
}

bool in_pairs(std::span<const Word> words) {
  if (words.size() % 2 == 1) return false;
  for (std::size_t i = 1; i < words.size(); ++i) {
    if ((words[i].group == words[i - 1].group) != (i % 2 == 1)) return false;
  }
  return true;
}

PositionReading read_numbers(std::span<const TextLine> lines, std::vector<Word> words,
                             const PositionHints& hints) {
  const auto any_line = [&](auto matches) {
    return std::ranges::any_of(lines, matches, &TextLine::text);
  };
  const bool dictionary = !words.empty() && any_line([&](const std::string& text) {
    const auto key = text.find(words[0].text);
    const auto after =
        key == text.npos ? key : text.find_first_not_of("\"' ", key + words[0].text.size());
    return after != text.npos && text[after] == ':' && !is_prose(text.substr(0, after));
  });
  const bool round = any_line([](const std::string& text) { return text.find('(') != text.npos; });
  const bool pairs = !dictionary && in_pairs(words) && (words.size() > 2 || round);
  if (dictionary && words.size() % 2 == 1) refuse("the dictionary has a key with no value");
  if (words.size() == 1 && words[0].text.size() > 3 &&
      std::ranges::all_of(words[0].text, is_digit)) {
    const Word digits = std::exchange(words, {})[0];
    for (const char digit : digits.text) words.push_back({digits.line, {digit}, 0});
  }
  const bool list = !dictionary && !pairs;
  if (list) refuse_empty_fields(lines);
  if (list && !words.empty() && words.back().group != words[0].group) {
    const auto twins = std::ranges::adjacent_find(words, {}, &Word::group);
    if (twins != words.end()) {
      refuse("line ", twins->line, ": these numbers are neither one list nor (row, column) pairs");
    }
  }

  std::vector<Square> entries;
  int smallest = 1;
  int largest = 0;
  for (std::size_t i = 0; i < words.size(); i += list ? 1 : 2) {
    const Square entry = list ? Square{static_cast<int>(i), number_in(words[i])}
                              : Square{number_in(words[i]), number_in(words[i + 1])};
    entries.push_back(entry);
    for (const int number : {list ? none : entry.row, entry.column}) {
      if (number != none) smallest = std::min(smallest, number);
      largest = std::max(largest, number);
    }
  }
  const int count = static_cast<int>(entries.size());
  const int first =
      hints.first_index.value_or(smallest == 1 && largest == hints.n.value_or(count) ? 1 : 0);
  const int extent = std::max(largest + 1 - first, list ? count : 0);
  const int guess = extent == count && count > 0 ? extent : std::max(extent, hints.usual_n);
  Position position{checked_size(hints.n.value_or(guess)), {}};
  for (const Square entry : entries) {
    if (entry.column == none) continue;
    add_queen(position, {entry.row - (list ? 0 : first), entry.column - first},
              concat('(', entry.row + (list ? first : 0), ", ", entry.column, ')'));
  }

  const bool by_columns =
      pairs ? any_line(is_column_first_heading) : hints.by_columns.value_or(false);
  const std::string_view order = by_columns ? "a row for each column" : "a column for each row";
  std::string reading = pairs ? (by_columns ? "(column, row) pairs" : "(row, column) pairs")
                              : concat(list ? "a list" : "a dictionary", " with ", order);
  reading += concat(", counting from ", first);
  if (!hints.n) reading += concat(", on a board of size ", position.n);
  return {by_columns ? position.transposed() : position, reading};
}

}  // namespace

PositionReading read_position(std::string_view bytes, PositionHints hints) {
  const std::vector<TextLine> lines = lines_of(bytes, hints);
  std::optional<PositionReading> whole = read_fen(lines);
  if (!whole) {
    if (auto drawn = read_drawn_board(lines)) whole = {std::move(*drawn), "a drawn board"};
  }
  if (whole) {
    if (hints.n.value_or(whole->position.n) == whole->position.n) return *whole;
    refuse("the board has size ", whole->position.n, ", not ", *hints.n);
  }
  std::vector<Word> words = words_of(lines);
  const bool empty_list =
      lines.size() == 1 && (trimmed(lines[0].text) == "[]" || trimmed(lines[0].text) == "{}");
  const bool empty_board = empty_list && (hints.n || hints.usual_n > 0);
  if (words.empty() && !empty_board) {
    refuse(empty_list ? "an empty position needs a board size"
                      : "no position found; write a list such as [1, 3, 0, 2], or draw the board");
  }
  if (!words.empty()) {
    if (auto squares = read_chess_squares(words, hints)) return *squares;
  }
  return read_numbers(lines, std::move(words), hints);
}

}  // namespace stepback::queens
