#include "core/csv.hpp"

#include <algorithm>

#include "core/lines.hpp"
#include "core/text.hpp"

namespace stepback {
namespace {

bool starts_a_formula(std::string_view text) {
  return trimmed(plain_text(text)).find_first_of("=+-@") == 0;
}

}  // namespace

bool needs_apostrophe(std::string_view text) {
  const std::string plain(trimmed(plain_text(text)));
  if (starts_a_formula(plain) || plain.starts_with('\'')) return true;
  const bool like_a_number = std::ranges::any_of(plain, is_digit) &&
                             plain.find_first_not_of("0123456789eE+-.,:/%$() ") == plain.npos;
  // Longer ones are shown, and saved, with an exponent.
  const bool survives = std::ranges::all_of(text, is_digit) && text[0] != '0' && text.size() <= 11;
  return like_a_number && !survives;
}

std::string in_quotation_marks(std::string_view text) {
  std::string cell = "\"";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return cell + '"';
}

std::string csv_quoted(std::string_view text) {
  return text.find_first_of(",;\"\t\r\n") == text.npos ? std::string(text)
                                                       : in_quotation_marks(text);
}

std::string spreadsheet_cell(std::string_view text) {
  // An apostrophe stays in the cell, so a name such as E1 or 9am, which runs nothing, gets none.
  return starts_a_formula(text) && !parse_number(text) ? in_quotation_marks(concat('\'', text))
                                                       : csv_quoted(text);
}

void mark_as_utf8(std::string& csv) {
  if (std::ranges::any_of(csv, [](unsigned char c) { return c >= 0x80; })) csv.insert(0, "\uFEFF");
}

}  // namespace stepback
