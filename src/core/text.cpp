#include "core/text.hpp"

#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>

#include "core/encoding.hpp"
#include "core/letters.hpp"

namespace stepback {
namespace {

std::string printed(const char* format, int precision, double number) {
  std::array<char, 64> buffer{};
  std::snprintf(buffer.data(), buffer.size(), format, precision, number);
  return buffer.data();
}

// "1e-09" becomes "1e-9"; a plus sign would need escaping in a link.
std::string with_plain_exponent(std::string text) {
  const auto mark = text.find('e');
  if (mark == std::string::npos) return text;
  return concat(text.substr(0, mark + 1), std::stoi(text.substr(mark + 1)));
}

// The length of the printable character that `text` starts with, or 0.
std::size_t printable_length(std::string_view text) {
  if (find_broken_utf8(text.substr(0, 4)) == 0) return 0;
  std::string_view rest = text;
  const char32_t code = take_character(rest);
  const bool controls = code < 0x20 || (code >= 0x7F && code < 0xA0);
  const bool reorders_text =
      (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return controls || reorders_text ? 0 : text.size() - rest.size();
}

}  // namespace

std::string grouped(std::uint64_t number) {
  std::string text = std::to_string(number);
  for (auto at = std::ssize(text) - 3; at > 0; at -= 3) text.insert(at, ",");
  return text;
}

std::string abbreviated(std::uint64_t number) {
  if (number < 1000) return std::to_string(number);
  auto scaled = static_cast<double>(number);
  for (const char suffix : std::string_view("kMGTPE")) {
    scaled /= 1000;
    if (scaled < 999.5) return rounded_number(scaled, scaled < 99.5 ? 2 : 3) + suffix;
  }
  return {};
}

std::string plural(std::uint64_t count, std::string_view noun) {
  return concat(grouped(count), ' ', noun, count == 1 ? "" : "s");
}

std::string exact_number(double number) {
  if (number == std::floor(number) && std::abs(number) < 1e16) return printed("%.*f", 0, number);
  for (int digits = 1;; ++digits) {
    const std::string text = printed("%.*g", digits, number);
    if (digits == 17 || std::strtod(text.c_str(), nullptr) == number) {
      return with_plain_exponent(text);
    }
  }
}

std::string rounded_number(double number, int significant_digits) {
  return exact_number(std::strtod(printed("%.*g", significant_digits, number).c_str(), nullptr));
}

std::string listed(const std::vector<std::string>& items, std::string_view conjunction) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 < items.size() ? ", " : concat(' ', conjunction, ' ');
    text += items[i];
  }
  return text;
}

std::string joined(std::span<const int> numbers, char separator) {
  std::string text;
  for (const int number : numbers) {
    if (!text.empty()) text += separator;
    text += std::to_string(number);
  }
  return text;
}

std::string in_capitals(std::string_view text) {
  std::string capitals(text);
  for (char& c : capitals) c = upper(c);
  return capitals;
}

std::string capitalised(std::string text) {
  if (!text.empty()) text[0] = upper(text[0]);
  return text;
}

std::string printable(std::string_view text) {
  constexpr std::string_view hex = "0123456789abcdef";
  std::string safe;
  while (!text.empty()) {
    const std::size_t length = printable_length(text);
    const auto byte = static_cast<unsigned char>(text[0]);
    safe += length > 0 ? std::string(text.substr(0, length))
                       : concat("\\x", hex[byte / 16], hex[byte % 16]);
    text.remove_prefix(length > 0 ? length : 1);
  }
  return safe;
}

std::string quote(std::string_view text) {
  const std::string_view kept = first_letters(text, 40);
  return concat('"', printable(kept), kept.size() < text.size() ? "…\"" : "\"");
}

std::optional<double> parse_number(std::string_view text) {
  // strtod alone would also take "nan", "inf", hexadecimal and leading spaces.
  if (text.empty() || text.find_first_not_of("0123456789+-.eE") != std::string_view::npos)
    return {};
  const std::string terminated(text);
  char* end = nullptr;
  const double number = std::strtod(terminated.c_str(), &end);
  if (*end != '\0') return {};
  return number + 0.0;  // turns -0 into 0
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view space = " \t\r\n";
  const auto first = text.find_first_not_of(space);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(space) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (auto at = text.find(separator); at != std::string_view::npos; at = text.find(separator)) {
    parts.push_back(text.substr(0, at));
    text.remove_prefix(at + 1);
  }
  parts.push_back(text);
  return parts;
}

}  // namespace stepback
