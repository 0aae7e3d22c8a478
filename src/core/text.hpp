// Small pieces for building messages. They stand in for <format>, which would add a good part of
// the page's download.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace stepback {

inline void append(std::string& text, std::string_view part) { text += part; }
inline void append(std::string& text, char part) { text += part; }
void append(std::string& text, std::integral auto part) { text += std::to_string(part); }

// How a part is passed on. Literals of every length are then one type, so that calls can share one
// body, which is kept out of line: messages are much of the page's download.
template <class Part>
using Passed = std::conditional_t<std::is_scalar_v<std::decay_t<const Part>>,
                                  std::decay_t<const Part>, const Part&>;

template <class... Parts>
[[gnu::noinline]] std::string concat_passed(Parts... parts) {
  std::string text;
  (append(text, parts), ...);
  return text;
}

template <class... Parts>
[[gnu::always_inline]] inline std::string concat(const Parts&... parts) {
  return concat_passed<Passed<Parts>...>(parts...);
}

// 1234567 is "1,234,567".
std::string grouped(std::uint64_t number);
// 1234567 is "1.2M".
std::string abbreviated(std::uint64_t number);
// "1 queen", "2 queens".
std::string plural(std::uint64_t count, std::string_view noun);
// The shortest text that reads back as exactly this number.
std::string exact_number(double number);
std::string rounded_number(double number, int significant_digits);
// "a, b or c" for the conjunction "or".
std::string listed(const std::vector<std::string>& items, std::string_view conjunction);
// "1,3,0,2" for a comma.
std::string joined(std::span<const int> numbers, char separator);
std::string capitalised(std::string text);
// Only its ASCII letters change.
std::string in_capitals(std::string_view text);

// A user's text made safe for a terminal: control characters and broken UTF-8 are spelled out.
std::string printable(std::string_view text);
// The same, shortened and in quotation marks.
std::string quote(std::string_view text);

std::optional<double> parse_number(std::string_view text);
std::string_view trimmed(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char upper(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; }
constexpr bool is_letter(char c) { return upper(c) >= 'A' && upper(c) <= 'Z'; }

}  // namespace stepback
