#include <algorithm>

#include "core/letters.hpp"
#include "core/text.hpp"
#include "press/tables/table.hpp"

namespace stepback::press {
namespace {

// Every dialect takes a backslash before the first set, but only some do before the second.
std::string markdown_cell(const Table::Cell& cell) {
  std::string text;
  for (const char c : one_line(cell.text)) {
    if (std::string_view("\\`*_[]|").find(c) != text.npos) {
      text += concat('\\', c);
    } else if (std::string_view("<&$~^@").find(c) != text.npos) {
      text += c == '<' ? "&lt;" : c == '&' ? "&amp;" : concat("&#", int{c}, ';');
    } else {
      text += c;
    }
  }
  return cell.kind == Table::Cell::Kind::strong ? concat("**", text, "**") : text;
}

std::size_t characters_in(std::string_view text) {
  return std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xC0U) != 0x80; });
}

}  // namespace

std::string markdown_table(const Table& table) {
  // Columns line up in the source too, unless they are long.
  constexpr std::size_t widest_padded = 28;
  std::vector<std::string> lines(table.rows.size());
  std::string rule;
  for (std::size_t column = 0; column < table.rows[0].size(); ++column) {
    std::size_t width = 3;
    for (const Table::Row& row : table.rows)
      width = std::max(width, characters_in(markdown_cell(row[column])));
    if (width > widest_padded) width = 3;
    const bool right = table.is_numeric(column);
    rule += concat("| ", std::string(width - 1, '-'), right ? ": " : "- ");
    for (std::size_t row = 0; row < lines.size(); ++row) {
      const std::string text = markdown_cell(table.rows[row][column]);
      const std::string padding(width - std::min(width, characters_in(text)), ' ');
      lines[row] += concat("| ", right ? padding + text : text + padding, ' ');
    }
  }
  lines.insert(lines.begin() + 1, rule);
  std::string all;
  for (const std::string& line : lines) all += line + "|\n";
  return all;
}

}  // namespace stepback::press
