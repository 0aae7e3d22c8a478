#include "core/csv.hpp"

#include <algorithm>

#include "core/lines.hpp"
#include "core/text.hpp"

namespace stepback {
namespace {

// "1-3", "007", "1e5", "MAR1" and "9 am" all do.
bool looks_like_a_figure(std::string_view text) {
  constexpr std::string_view months =
      " JANUARY FEBRUARY MARCH APRIL MAY JUNE JULY AUGUST SEPTEMBER OCTOBER NOVEMBER DECEMBER";
  std::string word;
  for (const char c : text) {
    if (!is_digit(c) && std::string_view("+-.,:/%$() ").find(c) == text.npos) word += upper(c);
  }
  return std::ranges::any_of(text, is_digit) &&
         (word.find_first_not_of('E') == word.npos || word == "AM" || word == "PM" ||
          (word.size() >= 3 && months.find(' ' + word) != months.npos));
}

bool is_plain_number(std::string_view text) {
  const std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
  const std::optional<double> number = parse_number(text);
  if (!number || digits.find_first_not_of("0123456789.") != digits.npos) return false;
  // A spreadsheet keeps 15 digits.
  return digits.size() <= 15 &&
         (text == exact_number(*number) || (digits[0] != '0' && digits.find('.') == digits.npos));
}

}  // namespace

bool needs_apostrophe(std::string_view text) {
  const std::string plain(trimmed(plain_text(text)));
  if (plain.empty()) return false;
  if (plain.find_first_of("=+-@'") == 0) return true;
  // Longer ones are shown, and saved, with an exponent.
  const bool survives = std::ranges::all_of(text, is_digit) && text[0] != '0' && text.size() <= 11;
  return looks_like_a_figure(plain) && !survives;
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
  return is_plain_number(text) || !needs_apostrophe(text) ? csv_quoted(text)
                                                          : in_quotation_marks(concat('\'', text));
}

void mark_as_utf8(std::string& csv) {
  if (std::ranges::any_of(csv, [](unsigned char c) { return c >= 0x80; })) csv.insert(0, "\uFEFF");
}

}  // namespace stepback
