#include "queens/reading/spelling.hpp"

#include <algorithm>
#include <bit>

#include "core/text.hpp"

namespace stepback::queens {

bool has_any(std::string_view text, std::string_view characters) {
  return text.find_first_of(characters) != text.npos;
}

bool has_only(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == text.npos;
}

bool has_digit(std::string_view text) { return std::ranges::any_of(text, is_digit); }

bool has_part(std::string_view text, std::string_view part) { return text.find(part) != text.npos; }

bool has_word(std::string_view text, int different_letters) {
  unsigned letters = 0;
  for (const char c : text) {
    // Boards are drawn with Q, X and O together, so those count as one.
    const char letter = upper(c) == 'Q' || upper(c) == 'X' ? 'O' : upper(c);
    letters = is_letter(c) ? letters | 1U << static_cast<unsigned>(letter - 'A') : 0;
    if (std::popcount(letters) >= different_letters) return true;
  }
  return false;
}

bool is_one_of(std::string_view word, std::string_view words) {
  for (std::size_t start = 0; start < words.size();) {
    const std::size_t end = std::min(words.find(' ', start), words.size());
    if (words.substr(start, end - start) == word) return true;
    start = end + 1;
  }
  return false;
}

std::vector<std::string_view> fields_of(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> fields;
  while (!text.empty()) {
    const auto length = std::min(text.find_first_of(separators), text.size());
    if (length > 0) fields.push_back(text.substr(0, length));
    text.remove_prefix(std::min(length + 1, text.size()));
  }
  return fields;
}

}  // namespace stepback::queens
