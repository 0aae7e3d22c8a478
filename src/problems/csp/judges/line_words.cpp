#include "problems/csp/judges/line_words.hpp"

#include <algorithm>

#include "core/lines.hpp"
#include "core/text.hpp"

namespace stepback::csp {
namespace {

constexpr std::string_view word_breaks = " \t=:,;()[]{}<>|\"`";
constexpr std::string_view decoration = "-+*.!?#'";

// "--place" is "place", and "'WA'" is "WA", but -1 keeps its sign and A' its prime. A quotation may
// run over several words.
std::string_view undecorated(std::string_view word, bool& in_quotes) {
  const std::size_t first = word.find_first_not_of(decoration);
  if (first == word.npos) return {};
  in_quotes = in_quotes || word.substr(0, first).find('\'') != word.npos;
  const bool is_negative = first == 1 && word[0] == '-' && is_digit(word[1]);
  word.remove_prefix(is_negative ? 0 : first);
  const std::size_t end = word.find_last_not_of(in_quotes ? decoration : "-.!?") + 1;
  in_quotes = in_quotes && word.find('\'', end) == word.npos;
  return word.substr(0, end);
}

std::string spaced(std::span<const std::string_view> words) {
  std::string text;
  for (const std::string_view word : words) text += concat(text.empty() ? "" : " ", word);
  return text;
}

}  // namespace

std::vector<std::string_view> words_in(std::string_view line, bool keeps_quoted) {
  std::vector<std::string_view> words;
  for (bool in_quotes = false; !line.empty();) {
    const std::size_t close = keeps_quoted && line[0] == '"' ? line.find('"', 1) : line.npos;
    if (close != line.npos) {
      words.push_back(line.substr(1, close - 1));
      line.remove_prefix(close + 1);
      continue;
    }
    const std::size_t end = std::min(line.find_first_of(word_breaks), line.size());
    if (const std::string_view word = undecorated(line.substr(0, end), in_quotes); !word.empty())
      words.push_back(word);
    line.remove_prefix(std::max<std::size_t>(end, 1));
  }
  return words;
}

void NameTable::add(std::string_view name, int number) {
  const std::string plain = plain_text(name);
  const std::vector<std::string_view> words = words_in(plain, false);
  longest_ = std::max(longest_, words.size());
  exact_.emplace(name, number);
  int& known = loose_.emplace(in_capitals(spaced(words)), number).first->second;
  if (known != number) known = -1;
}

int NameTable::find_exactly(std::string_view text) const {
  const auto found = exact_.find(text);
  return found == exact_.end() ? -1 : found->second;
}

int NameTable::find(std::span<const std::string_view> words) const {
  const std::string text = spaced(words);
  if (const int exact = find_exactly(text); exact != -1) return exact;
  const auto found = loose_.find(in_capitals(text));
  return found == loose_.end() ? -1 : found->second;
}

}  // namespace stepback::csp
