// A printed line as words, and a model's names among them however they are spaced or cased.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace stepback::csp {

// Punctuation parts words and is dropped. What stands in double quotes may be one word.
std::vector<std::string_view> words_in(std::string_view line, bool keeps_quoted);

class NameTable {
 public:
  void add(std::string_view name, int number);
  // The most words that any name has.
  std::size_t longest() const { return longest_; }
  // -1 unless it is a name, letter for letter.
  int find_exactly(std::string_view text) const;
  // -1 unless the words are just one of the names.
  int find(std::span<const std::string_view> words) const;

 private:
  std::map<std::string, int, std::less<>> exact_;
  // In capitals, and without punctuation. -1 where two names are then the same.
  std::map<std::string, int, std::less<>> loose_;
  std::size_t longest_ = 1;
};

}  // namespace stepback::csp
