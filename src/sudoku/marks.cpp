#include "sudoku/marks.hpp"

#include <algorithm>
#include <optional>

#include "core/lines.hpp"
#include "core/text.hpp"

namespace stepback::sudoku {
namespace {

using Kind = Mark::Kind;
using Role = MarkedLine::Role;
using Words = std::vector<std::string_view>;

// Longer than any row, so an attempt at a whole puzzle.
constexpr std::size_t puzzle_like = 40;

bool among(char c, std::string_view set) { return set.find(c) != set.npos; }
bool only(std::string_view text, std::string_view set) {
  return text.find_first_not_of(set) == text.npos;
}
bool is_puzzle_length(std::size_t cells) { return cells == 81 || cells == 256 || cells == 625; }
bool may_be_blank(Mark mark) {
  return mark.is_blank() || mark == Mark{Kind::number, 0} || mark == Mark{Kind::letter, 'X'};
}
bool has_blank(const Marks& marks) { return std::ranges::any_of(marks, may_be_blank); }

template <class IsSeparator>
Words words_of(std::string_view text, IsSeparator is_separator) {
  Words words;
  std::size_t start = 0;
  for (std::size_t i = 0; i <= text.size(); ++i) {
    if (i < text.size() && !is_separator(text[i])) continue;
    if (i > start) words.push_back(text.substr(start, i - start));
    start = i + 1;
  }
  return words;
}

Marks characters_of(std::string_view text) {
  Marks marks;
  marks.reserve(text.size());
  while (!text.empty()) marks.push_back(mark_of(take_character(text)));
  return marks;
}

// A word that stands for one cell.
std::optional<Mark> cell_of(std::string_view word) {
  if (word.empty()) return Mark{Kind::gap};
  if (word.size() > 5 && word.find_first_of("eE") == word.npos) return {};
  for (const std::string_view nothing : {"-1", "-1.0", "--", "..", "__", "None", "none", "null",
                                         "NULL", "nil", "nan", "NaN", "NA", "N/A"}) {
    if (word == nothing) return Mark{Kind::blank, '.'};
  }
  // NumPy and spreadsheets may write 2 as 2.00e+00.
  if (is_digit(word[0]) && only(word, word.size() > 5 ? "0123456789.eE+" : "0123456789.")) {
    const auto number = parse_number(word);
    if (!number || *number > 99 || *number != static_cast<int>(*number)) return {};
    return Mark{Kind::number, static_cast<char32_t>(*number)};
  }
  const Marks marks = characters_of(word);
  return marks.size() == 1 ? std::optional(marks[0]) : std::nullopt;
}

std::optional<Marks> cells_of(const Words& words) {
  Marks marks;
  for (const std::string_view word : words) {
    const auto mark = cell_of(word);
    if (!mark) return {};
    marks.push_back(*mark);
  }
  return marks;
}

bool is_written_in(const Alphabet& alphabet, const Marks& marks) {
  const std::size_t size = alphabet.size();
  return (marks.size() == size || marks.size() == size * size) &&
         std::ranges::all_of(marks, [&](Mark mark) {
           return may_be_blank(mark) || std::ranges::count(alphabet, mark) > 0;
         });
}

bool reads_as_prose(const Marks& marks, std::span<const Alphabet> expected) {
  for (const Alphabet& alphabet : expected) {
    if (is_written_in(alphabet, marks)) return false;
  }
  std::size_t letters = 0;
  std::size_t unknown = 0;
  std::size_t repeats = 0;
  std::uint32_t seen = 0;
  for (const Mark mark : marks) {
    if (mark.kind >= Kind::unknown) ++unknown;
    if (mark.kind != Kind::letter || mark.code == 'X') continue;
    ++letters;
    repeats += seen >> (mark.code - 'A') & 1U;
    seen |= 1U << (mark.code - 'A');
  }
  if (marks.size() < 4 || unknown * 4 > marks.size()) return true;
  // Only large grids use letters, and a row uses each once.
  if (marks.size() <= 27 && marks.size() >= 14) return repeats > 1;
  return marks.size() < 200 && (letters + unknown) * 4 > marks.size();
}

// Puzzles written as one unbroken word, among ids, ratings, solutions, markup or an address.
std::vector<Marks> unbroken_puzzles(std::string_view line, std::span<const Alphabet> expected) {
  const bool address = line.find("://") != line.npos;
  const Words words = words_of(line, [&](char c) {
    return !(is_digit(c) || c == '.' || is_letter(c) || among(c, address ? "*_-" : "*_-?"));
  });
  std::vector<Marks> puzzles;
  Marks solution;
  Marks broken;
  for (const std::string_view word : words) {
    const bool small = word.size() == 16 && words.size() > 1 && only(word, "01234.") &&
                       line.find_first_of(",;\t:\"") != line.npos;
    if ((word.size() < puzzle_like && !small) || only(word, "-_*")) continue;
    Marks marks = characters_of(word);
    if (reads_as_prose(marks, expected)) continue;
    if (!small && !is_puzzle_length(marks.size())) {
      if (broken.empty() && has_blank(marks)) broken = std::move(marks);
    } else if (has_blank(marks)) {
      puzzles.push_back(std::move(marks));
    } else if (solution.empty()) {
      solution = std::move(marks);
    }
  }
  if (puzzles.empty() && !(broken.empty() && solution.empty())) {
    puzzles.push_back(broken.empty() ? solution : broken);
  }
  return puzzles;
}

std::string_view unquoted(std::string_view field) {
  field = trimmed(field);
  const bool quoted = field.size() >= 2 && among(field[0], "\"'") && field.back() == field[0];
  return quoted ? trimmed(field.substr(1, field.size() - 2)) : field;
}

// Spreadsheet fields, where an empty one is a blank. Words before or after the cells are notes.
std::optional<Marks> delimited_cells(std::string_view line) {
  const auto uses = [&](char c) { return std::ranges::count(line, c); };
  const char delimiter = std::ranges::max({'\t', ',', ';'}, {}, uses);
  if (uses(delimiter) < 3) return {};
  Words fields = split(line, delimiter);
  for (std::string_view& field : fields) field = unquoted(field);
  const auto is_note = [](std::string_view field) {
    return !cell_of(field) && std::ranges::any_of(field, is_letter);
  };
  // If the row turns out to need them, they are bad cells, and the message can name one.
  Marks with_notes;
  for (const std::string_view field : fields) {
    const auto cell = cell_of(field);
    std::string_view rest = field;
    with_notes.push_back(cell ? *cell : Mark{Kind::word, take_character(rest)});
  }
  if (is_note(fields[0])) {
    // A title in a spreadsheet's first cell is followed by empty fields.
    if (std::all_of(fields.begin() + 1, fields.end(), [](auto f) { return f.empty(); })) return {};
    fields.erase(fields.begin());
  }
  fields.erase(std::ranges::find_if(fields, is_note), fields.end());
  const auto cells = cells_of(fields);
  if (!cells) return {};
  const bool whole_row =
      cells->size() == 4 || cells->size() == 9 || cells->size() == 16 || cells->size() >= 25;
  return whole_row || with_notes.size() > 25 ? *cells : with_notes;
}

// A grid drawn with bars, round each cell or each box, whose blanks are only spaces.
std::optional<Marks> drawn_cells(std::string_view line) {
  if (!among('|', line) || line.find_first_of(".*_-") != line.npos) return {};
  Words parts = words_of(line, [](char c) { return c == '|'; });
  const bool framed = trimmed(line).starts_with('|') && trimmed(line).ends_with('|') &&
                      line.find('|') < 2 + line.find_first_not_of(' ') &&
                      std::ranges::count(line, '|') > 2;
  if (framed && !line.starts_with('|')) parts.erase(parts.begin());
  if (framed && !line.ends_with('|')) parts.pop_back();
  if (parts.size() < 2) return {};

  Words cells;
  std::vector<std::string> boxes(parts.begin(), parts.end());
  const std::size_t width = boxes[1].size();
  if (boxes.size() > 5 || (boxes.size() == 4 && width < 8)) {
    for (const std::string_view part : parts) cells.push_back(trimmed(part));
  } else {
    if (!framed && boxes[0].size() < width) boxes[0].insert(0, width - boxes[0].size(), ' ');
    if (!framed && boxes.back().size() < width) boxes.back().resize(width, ' ');
    const std::size_t pitch = width / boxes.size();
    for (const std::string_view box : boxes) {
      if (box.size() != width || pitch == 0 || !only(box.substr(pitch * boxes.size()), " "))
        return {};
      for (std::size_t i = 0; i < boxes.size(); ++i) {
        cells.push_back(trimmed(box.substr(i * pitch, pitch)));
      }
    }
  }
  auto marks = cells_of(cells);
  if (marks) std::ranges::replace(*marks, Mark{Kind::gap}, Mark{Kind::space});
  return marks;
}

// Cells between spaces, or side by side. "1 2 10" is never read as four characters.
std::vector<Marks> written_cells(std::string_view line) {
  const bool exponents = line.find("0e+0") != line.npos || line.find("0E+0") != line.npos;
  const Words words =
      words_of(line, [&](char c) { return among(c, " \t,;|!:/\"'`") || (c == '+' && !exponents); });
  std::vector<Marks> readings;
  const auto spaced = cells_of(words);
  if (spaced) readings.push_back(*spaced);
  if (spaced && std::ranges::any_of(words, [](auto word) { return word.size() == 1; })) {
    return readings;
  }
  std::string joined;
  for (const std::string_view word : words) joined += word;
  const bool uneven = std::ranges::any_of(
      words, [&](auto word) { return word.size() > 2 && word.size() != words.back().size(); });
  if (!uneven || std::ranges::count_if(joined, is_letter) < 3)
    readings.push_back(characters_of(joined));
  return readings;
}

// "Row 3: ..." and "puzzle = ..."
std::string_view without_label(std::string_view line) {
  const auto end = line.substr(0, 16).find_first_of(":=");
  if (end == line.npos) return line;
  const std::string_view label = trimmed(line.substr(0, end));
  const bool named = label.size() >= 2 && is_letter(label[0]) && !among('.', label) &&
                     (label[1] >= 'a' || is_digit(label[1]));
  return named ? line.substr(end + 1) : line;
}

Marks with_spaces_as_blanks(std::string_view line) {
  Marks marks = characters_of(line);
  std::ranges::replace(marks, Mark{Kind::unknown, ' '}, Mark{Kind::space});
  return marks;
}

}  // namespace

std::string Mark::text() const {
  if (kind == Kind::number) return std::to_string(code);
  std::string character;
  append_utf8(character, code);
  return kind == Kind::word ? character + "…" : character;
}

Mark mark_of(char32_t character) {
  const char c = character < 0x80 ? static_cast<char>(character) : '\0';
  if (is_digit(c)) return {Kind::number, character - '0'};
  if (is_letter(c)) return {Kind::letter, static_cast<char32_t>(upper(c))};
  return {among(c, ".*_-?") ? Kind::blank : Kind::unknown, character};
}

MarkedLine mark_line(std::string_view line, std::span<const Alphabet> expected) {
  const bool spaces_may_be_blanks =
      (line.size() == 9 || line.size() == 81) && among(' ', line) && only(line, " 123456789");
  if (only(line, " ")) {
    return line.size() == 9 ? MarkedLine{Role::filler, {with_spaces_as_blanks(line)}}
                            : MarkedLine{};
  }
  std::vector<Marks> puzzles = unbroken_puzzles(line, expected);
  if (!puzzles.empty() && puzzles[0].size() <= 625 &&
      (is_puzzle_length(puzzles[0].size()) || puzzles[0].size() == 16)) {
    return {Role::puzzles, std::move(puzzles)};
  }

  line = without_label(line);
  const bool ruled = line.find_first_of("-=+~") != line.npos && only(line, "-=+~|*:.' \t") &&
                     (line.find_first_of("=+~") != line.npos || line.find("--") != line.npos) &&
                     std::ranges::count(line, '.') <= 6;
  if (ruled && !only(line, "- |\t")) return {Role::border};

  MarkedLine marked{Role::row};
  if (auto fields = delimited_cells(line)) {
    marked.readings.push_back(std::move(*fields));
  } else {
    if (auto drawn = drawn_cells(line)) marked.readings.push_back(std::move(*drawn));
    for (Marks& marks : written_cells(line)) marked.readings.push_back(std::move(marks));
    if (spaces_may_be_blanks) marked.readings.push_back(with_spaces_as_blanks(line));
  }
  std::erase_if(marked.readings,
                [&](const Marks& marks) { return reads_as_prose(marks, expected); });

  const auto is_nothing = [](Mark mark) {
    return mark.kind == Kind::gap || mark == Mark{Kind::blank, '-'};
  };
  if (!marked.readings.empty() && std::ranges::all_of(marked.readings.back(), is_nothing)) {
    return {Role::filler, {marked.readings.back()}};
  }
  for (const Marks& marks : marked.readings) {
    if (is_puzzle_length(marks.size())) return {Role::puzzles, {marks}};
  }
  if (!puzzles.empty()) return {Role::puzzles, std::move(puzzles)};
  if (marked.readings.empty()) return {only(line, " \t,;|\"'`-_*") ? Role::border : Role::title};
  if (marked.readings[0].size() < puzzle_like) return marked;
  if (only(trimmed(line), "_*")) return {Role::border};
  return {Role::puzzles, {marked.readings[0]}};
}

}  // namespace stepback::sudoku
