// A tabular neither wraps nor breaks by itself. So columns are given widths from their letters, and
// a table that is too wide or too long for a page becomes several, each with its headings.
#include <algorithm>
#include <cmath>

#include "core/encoding.hpp"
#include "core/text.hpp"
#include "press/tables/latex_text.hpp"
#include "press/tables/table.hpp"

namespace stepback::press {
namespace {

// Widths are in units of about a point, in which \footnotesize type fills the article class's line.
constexpr int latex_line = 372;
constexpr int latex_gutter = 8;
constexpr int least_prose_width = 150;
constexpr int widest_unwrapped = 72;
constexpr int lines_in_a_tabular = 44;

struct LatexColumn {
  std::size_t index;
  // With its longest word to a line, and with no cell wrapped.
  int least = 0;
  int natural = 0;
  int width = 0;

  bool wraps() const { return width < natural; }
};

int points_of(char32_t code) {
  if (code >= 0x370 && (code < 0x2000 || code >= 0x2E00)) return 42;  // it may be set as its code
  if (code >= 0x80 || code == 'M' || code == 'W') return 10;
  const auto c = static_cast<char>(code);
  if (std::string_view(" ,.:;'ijlftr").find(c) != std::string_view::npos) return 3;
  if (std::string_view("cesz").find(c) != std::string_view::npos) return 4;
  return (is_letter(c) && upper(c) == c) || c == 'm' || c == 'w' || c == '=' ? 8 : 5;
}

// Bold type is a little wider.
LatexColumn measured_cell(const Table::Cell& cell, bool bold) {
  LatexColumn size{};
  int word = 0;
  int letters = 0;
  for (std::string_view rest = cell.text; !rest.empty();) {
    const char32_t code = take_character(rest);
    const int points = points_of(code);
    letters = code == ' ' ? 0 : letters % longest_latex_word + 1;
    word = letters == 0 ? 0 : letters == 1 ? points : word + points;
    size.least = std::max(size.least, word);
    size.natural += points;
  }
  if (bold) size = {0, size.least * 8 / 7, size.natural * 8 / 7};
  return size;
}

bool is_bold_cell(const Table& table, std::size_t row, std::size_t column) {
  return row == 0 || table.rows[row][column].kind == Table::Cell::Kind::strong;
}

LatexColumn measured_column(const Table& table, std::size_t index) {
  LatexColumn column{index};
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    const LatexColumn cell = measured_cell(table.rows[row][index], is_bold_cell(table, row, index));
    column.least = std::max(column.least, cell.least);
    column.natural = std::max(column.natural, cell.natural);
  }
  // Any two must fit side by side.
  column.least = std::min(column.least, latex_line / 2 - latex_gutter - 1);
  return column;
}

int room_beside(const std::vector<LatexColumn>& columns) {
  int room = latex_line;
  for (const LatexColumn& column : columns) room -= column.least + latex_gutter;
  return room;
}

void spare_short_cells(LatexColumn& column) {
  if (column.index == 0 || column.natural <= widest_unwrapped)
    column.least = std::max(column.least, std::min(column.natural, widest_unwrapped));
}

void share_out_room(std::vector<LatexColumn>& columns) {
  const std::int64_t room = room_beside(columns);
  std::int64_t wanted = 1;
  for (const LatexColumn& column : columns) wanted += column.natural - column.least;
  for (LatexColumn& column : columns) {
    const int more = column.natural - column.least;
    column.width = column.least + static_cast<int>(more * std::min(room, wanted) / wanted);
  }
}

std::string paragraph_column(int points) {
  return concat("p{", rounded_number(std::floor(points * 100.0 / latex_line) / 100, 2),
                "\\linewidth}");
}

// Some of a table's columns, for all of its rows. Its sentences may go under their rows.
std::string latex_band(const Table& table, std::vector<LatexColumn> columns, bool prose_under) {
  share_out_room(columns);
  std::string opening = "\\begin{tabular}{";
  int prose_width = -columns[0].width - 2 * latex_gutter;
  for (const LatexColumn& column : columns) {
    prose_width += column.width + latex_gutter;
    opening += column.wraps()                   ? paragraph_column(column.width)
               : table.is_numeric(column.index) ? "r"
                                                : "l";
  }
  opening += "}\n\\hline\n";
  // Where rows may take several lines, a rule shows where each ends.
  const bool ruled = prose_under || std::ranges::any_of(columns, &LatexColumn::wraps);
  const std::string_view closing = "\\hline\n\\end{tabular}\\par\\medskip\n";

  std::string latex;
  int lines_used = 0;
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    std::string line;
    int lines = 1;
    for (const LatexColumn& column : columns) {
      const Table::Cell& cell = table.rows[row][column.index];
      const bool bold = is_bold_cell(table, row, column.index);
      line += concat(column.index == 0 ? "" : " & ", column.wraps() ? "\\raggedright " : "",
                     bold ? "\\textbf{" : "", latex_text(cell.text), bold ? "}" : "");
      if (column.wraps())
        lines = std::max(lines, 1 + measured_cell(cell, bold).natural * 5 / 4 / column.width);
    }
    line += columns.back().wraps() ? " \\tabularnewline\n" : " \\\\\n";
    if (row == 0) {
      opening += line + "\\hline\n";
      latex = opening;
      continue;
    }
    if (prose_under) {
      const Table::Cell& sentence = table.rows[row].back();
      line += concat(" & \\multicolumn{", columns.size() - 1, "}{", paragraph_column(prose_width),
                     "}{\\raggedright\\itshape ", latex_text(sentence.text), "} \\\\\n");
      lines += 1 + measured_cell(sentence, false).natural / prose_width;
    }
    if (lines_used > 0 && lines_used + lines > lines_in_a_tabular) {
      latex += concat(closing, opening);
      lines_used = 0;
    }
    latex += concat(ruled && lines_used > 0 ? "\\hline\n" : "", line);
    lines_used += lines;
  }
  return concat(latex, closing);
}

}  // namespace

std::string latex_table(const Table& table) {
  std::vector<LatexColumn> columns(table.rows[0].size());
  for (std::size_t index = 0; index < columns.size(); ++index)
    columns[index] = measured_column(table, index);
  spare_short_cells(columns[0]);
  // Short cells wrap only if that keeps the table in one piece.
  if (table.ends_in_prose || room_beside(columns) < 0) {
    for (LatexColumn& column : columns) spare_short_cells(column);
  }

  std::string body;
  std::vector<LatexColumn> band;
  bool prose_under = false;
  for (LatexColumn& column : columns) {
    const bool prose = table.ends_in_prose && &column == &columns.back();
    if (prose) column.least = std::min(column.natural, std::max(column.least, least_prose_width));
    if (band.size() > 1 && room_beside(band) < column.least + latex_gutter) {
      prose_under = prose;
      if (prose) break;
      body += latex_band(table, band, false);
      band.resize(1);
    }
    band.push_back(column);
  }
  body += latex_band(table, band, prose_under);
  return concat(latex_definitions_for(body),
                "\\begin{center}\\footnotesize\n"
                "\\setlength{\\tabcolsep}{3.5pt}\\renewcommand{\\arraystretch}{1.2}\n",
                body, "\\end{center}\n");
}

}  // namespace stepback::press
