// Small questions about text, which every stage of the reader asks.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace stepback::queens {

bool has_any(std::string_view text, std::string_view characters);
bool has_only(std::string_view text, std::string_view characters);
bool has_digit(std::string_view text);
bool has_part(std::string_view text, std::string_view part);
// True if a run of letters has this many different ones, as words do and rows of squares do not.
bool has_word(std::string_view text, int different_letters = 3);
// `words` has a space between each two.
bool is_one_of(std::string_view word, std::string_view words);
// The parts between any of `separators`, without the empty ones.
std::vector<std::string_view> fields_of(std::string_view text, std::string_view separators);

}  // namespace stepback::queens
