#include "core/letters.hpp"

#include "core/lines.hpp"

namespace stepback {
namespace {

constexpr char32_t joiner = 0x200D;

// `ranges` holds the first and the last character of each, in rising order.
bool in_ranges(char32_t code, std::u32string_view ranges) {
  for (std::size_t i = 0; i < ranges.size() && code >= ranges[i]; i += 2) {
    if (code <= ranges[i + 1]) return true;
  }
  return false;
}

bool belongs_to_previous(char32_t code) {
  return in_ranges(code,
                   U"\u0300\u036F\u0483\u0489"              // Latin, Greek and Cyrillic accents
                   U"\u0591\u05BD\u05C1\u05C2\u064B\u065F"  // Hebrew and Arabic vowels
                   U"\u0E31\u0E31\u0E33\u0E3A\u0E47\u0E4E"  // Thai vowels and tones
                   U"\u1160\u11FF"                          // Hangul vowels and finals
                   U"\u1AB0\u1AFF\u1DC0\u1DFF\u200C\u200D\u20D0\u20FF"  // more accents; joiners
                   U"\u3099\u309A"                                      // voiced kana
                   U"\uD7B0\uD7FF"                                      // old Hangul
                   U"\uFE00\uFE0F\uFE20\uFE2F\uFF9E\uFF9F"        // variants; half-width voicing
                   U"\U0001F3FB\U0001F3FF\U000E0020\U000E01EF");  // skin tones; tags and variants
}

// Korean is not among them: it has spaces, and reads best with its words whole.
bool is_written_without_spaces(char32_t code) {
  return in_ranges(code,
                   U"\u2E80\u312F\u3190\u9FFF\uF900\uFAFF\uFF01\uFF0F\uFF1A\uFF20\uFF5B\uFF9F"
                   U"\U00020000\U000323AF");
}

bool is_right_to_left(char32_t code) {
  return in_ranges(code,
                   U"\u0590\u08FF\u200F\u200F\uFB1D\uFDFF\uFE70\uFEFC"
                   U"\U00010800\U00010FFF\U0001E800\U0001EFFF");
}

bool is_left_to_right(char32_t code) {
  return in_ranges(code,
                   U"AZaz\u00C0\u00D6\u00D8\u00F6\u00F8\u058F\u0900\u1FFF\u200E\u200E\u3040\uD7FF");
}

}  // namespace

std::string_view take_letter(std::string_view& text) {
  // No real letter is longer, and a pile of accents must not make one without end.
  constexpr std::size_t longest = 32;
  const std::string_view whole = text;
  char32_t last = take_character(text);
  for (std::string_view ahead = text; !ahead.empty() && whole.size() - text.size() < longest;) {
    const char32_t next = take_character(ahead);
    if (!belongs_to_previous(next) && (last != joiner || next <= ' ')) break;
    last = next;
    text = ahead;
  }
  return whole.substr(0, whole.size() - text.size());
}

std::string_view first_letters(std::string_view text, std::size_t count) {
  std::string_view rest = text;
  for (; count > 0 && !rest.empty(); --count) take_letter(rest);
  return text.substr(0, text.size() - rest.size());
}

bool may_break_between(std::string_view before, std::string_view after) {
  constexpr std::u32string_view never_last = U"([{‘“（［｛「『【〔〈《〖\"\u00A0";
  constexpr std::u32string_view never_first =
      U")]}’”）］｝」』】〕〉》〗\"\u00A0,.:;?!%、。，．：；？！％・…‥〜～ー々ゝゞヽヾ"
      U"ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ";
  if (before.empty()) return false;
  const char32_t last = take_character(before);
  const char32_t first = take_character(after);
  return (is_written_without_spaces(last) || is_written_without_spaces(first)) &&
         never_last.find(last) == never_last.npos && never_first.find(first) == never_first.npos;
}

std::string one_line(std::string_view text) {
  std::string line;
  for (; !text.empty(); text.remove_prefix(text.starts_with("\r\n") ? 2 : 1))
    line += text[0] == '\n' || text[0] == '\r' || text[0] == '\t' ? ' ' : text[0];
  return line;
}

bool has_right_to_left(std::string_view text) {
  while (!text.empty()) {
    if (is_right_to_left(take_character(text))) return true;
  }
  return false;
}

bool runs_right_to_left(std::string_view text) {
  while (!text.empty()) {
    const char32_t code = take_character(text);
    if (is_right_to_left(code) || is_left_to_right(code)) return is_right_to_left(code);
  }
  return false;
}

}  // namespace stepback
