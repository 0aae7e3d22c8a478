#include "queens/drawn_board.hpp"

#include <algorithm>

#include "core/input_error.hpp"

namespace stepback::queens {
namespace {

bool only(std::string_view text, std::string_view set) {
  return text.find_first_not_of(set) == text.npos;
}

std::string without(std::string text, std::string_view set) {
  std::erase_if(text, [&](char c) { return set.find(c) != set.npos; });
  return text;
}

// Nested lists, and lists of strings, hold several rows on one line.
std::vector<TextLine> rows_of(std::span<const TextLine> lines) {
  std::vector<TextLine> rows;
  std::string pending;
  bool open = false;
  const auto end_row = [&](std::uint64_t number) {
    const bool strings = pending.find_first_of("\"'") != pending.npos;
    const auto fields = split(pending, ',');
    if (strings && without(std::string(fields[0]), "\"' ").size() > 1) {
      for (const std::string_view field : fields) rows.push_back({number, std::string(field)});
    } else if (!open || !only(pending, " ,")) {
      rows.push_back({number, pending});
    }
    pending.clear();
  };
  for (const TextLine& line : lines) {
    // [Q][ ][ ] draws squares, not lists.
    const bool boxed =
        line.text.find("][") != line.text.npos && line.text.find("[[") == line.text.npos;
    for (const char c : line.text) {
      if (c != '[' && c != ']') {
        pending += c;
      } else if (boxed) {
        pending += '|';
      } else {
        if (!only(pending, " ,")) end_row(line.number);
        pending.clear();
        open = c == '[';
      }
    }
    if (!open) end_row(line.number);
  }
  return rows;
}

// One character a square, with labels removed; a space is an empty square between bars.
std::string squares_of(std::string_view row, bool digits_are_squares) {
  const auto uses = [&](char c) { return std::ranges::count(row, c); };
  const char bar = std::ranges::max({'|', '\t', ',', ';'}, {}, uses);
  std::string squares;
  if (uses(bar) < 2) {
    squares = without(std::string(row), " \t|,;:\"'");
  } else {
    std::vector<std::string_view> fields = split(bar == '|' ? trimmed(row) : row, bar);
    if (bar == '|') std::erase(fields, "");
    for (const std::string_view field : fields) {
      const std::string square = without(std::string(field), " \"'");
      squares += square.empty() ? " " : square;
    }
  }
  return digits_are_squares ? squares : without(squares, "0123456789");
}

// Words for a square, as one character each.
std::string abbreviate(std::string text) {
  for (const auto& [word, mark] : {std::pair{"♛", "Q"},
                                   {"♕", "Q"},
                                   {"👑", "Q"},
                                   {"True", "1"},
                                   {"true", "1"},
                                   {"False", "0"},
                                   {"false", "0"}}) {
    for (auto at = text.find(word); at != text.npos; at = text.find(word, at)) {
      text.replace(at, std::string_view(word).size(), mark);
    }
  }
  std::ranges::transform(text, text.begin(), upper);
  return text;
}

bool is_column_heading(const std::string& squares) {
  std::string labels;
  for (int i = squares.starts_with('1') ? 1 : 0; labels.size() < squares.size(); ++i) {
    labels += std::to_string(i);
  }
  return squares.size() > 2 && squares == labels;
}

}  // namespace

std::optional<Position> read_drawn_board(std::span<const TextLine> lines) {
  std::vector<TextLine> rows = rows_of(lines);
  for (TextLine& row : rows) row.text = abbreviate(row.text);
  std::erase_if(rows, [](const TextLine& row) {
    const bool rule = row.text.find_first_of("+=") != row.text.npos;
    const bool label = is_column_heading(without(row.text, " \t|,;"));
    return rule || label || only(row.text, " ") || !only(row.text, "QXO#*._- \t|,;:\"'0123456789");
  });
  const auto used = [&](std::string_view set) {
    return std::ranges::any_of(
        rows, [&](const TextLine& row) { return row.text.find_first_of(set) != row.text.npos; });
  };
  // Beside a Q, the other marks show attacked squares.
  const char queen = used("Q") ? 'Q' : used("X") ? 'X' : used("*") ? '*' : used("#") ? '#' : '1';
  const bool zero_is_square = std::ranges::any_of(
      rows, [](const TextLine& row) { return std::ranges::count(row.text, '0') > 2; });
  // "[1, x]" is a broken list, not a labelled board of one square.
  if (rows.size() == 1 && used("0123456789")) return {};
  const bool matrix = queen == '1' && (zero_is_square || used("1"));
  for (TextLine& row : rows) row.text = squares_of(row.text, matrix || zero_is_square);

  const auto is_dashes = [](const TextLine& row) { return only(row.text, "-_"); };
  const auto firm = std::ranges::find_if_not(rows, is_dashes);
  if (rows.empty() || (queen == '1' && rows.size() < 3 && !only(rows[0].text, ".-_"))) return {};
  std::size_t n = (firm == rows.end() ? rows[0] : *firm).text.size();
  const auto dashes = static_cast<std::size_t>(std::ranges::count_if(rows, is_dashes));
  const bool rules = rows.size() - dashes == n;
  std::erase_if(
      rows, [&](const TextLine& row) { return is_dashes(row) && (rules || row.text.size() != n); });
  if (queen == '1') {
    // Numbered rows of a matrix, or numbers of some other kind.
    if (n == rows.size() + 1) {
      n = rows.size();
      for (TextLine& row : rows) row.text.erase(0, row.text.size() - std::min(n, row.text.size()));
    }
    const bool binary =
        std::ranges::all_of(rows, [](auto& row) { return only(row.text, "01.-_ "); });
    if (!binary || n < 3) return {};
  }

  if (n > largest_position)
    refuse("the board is wider than the limit of ", grouped(largest_position));
  Position position{static_cast<int>(n), {}};
  for (int row = 0; row < std::ssize(rows); ++row) {
    const std::string& squares = rows[row].text;
    if (squares.size() != n) {
      refuse("line ", rows[row].number, " has ", plural(squares.size(), "square"),
             " where the first row has ", n);
    }
    for (int column = 0; column < position.n; ++column) {
      if (squares[column] == queen) position.queens.push_back({row, column});
    }
  }
  if (rows.size() != n || n == 0) {
    refuse("the board has ", plural(rows.size(), "row"), " of ", plural(n, "square"),
           "; it must be square");
  }
  return position;
}

}  // namespace stepback::queens
