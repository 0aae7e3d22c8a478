#include "sudoku/alphabet.hpp"

#include <algorithm>

#include "core/input_error.hpp"

namespace stepback::sudoku {
namespace {

using Kind = Mark::Kind;

Alphabet sequence(Kind kind, char32_t first, int size) {
  Alphabet alphabet;
  alphabet.reserve(size);
  for (int i = 0; i < size; ++i) alphabet.push_back({kind, first + i});
  return alphabet;
}

Mark one_character(char32_t number) {
  return number > 9 ? Mark{Kind::letter, 'A' + number - 10} : Mark{Kind::number, number};
}

Alphabet digits_then_letters(char32_t first, int size) {
  Alphabet alphabet = sequence(Kind::number, first, size);
  for (Mark& mark : alphabet) mark = one_character(mark.code);
  return alphabet;
}

Alphabet spelled_out(std::string_view symbols) {
  Alphabet alphabet;
  for (std::size_t i = 0; i < symbols.size(); ++i) {
    const bool range = i + 2 < symbols.size() && symbols[i + 1] == '-';
    const char last = upper(symbols[range ? i + 2 : i]);
    for (int c = static_cast<unsigned char>(upper(symbols[i])); c <= last; ++c) {
      const Mark mark = mark_of(c);
      if (mark.kind == Kind::number || mark.kind == Kind::letter) alphabet.push_back(mark);
    }
    if (range) i += 2;
  }
  return alphabet;
}

// Empty if the description does not fit the size.
Alphabet find_alphabet(std::string_view description, int size) {
  if (description == "digits") return usual_alphabet(size);
  if (description == "hex") return digits_then_letters(0, size);
  if (description == "letters") return sequence(Kind::letter, 'A', size);
  if (description == "numbers" || description == concat("1-", size)) {
    return sequence(Kind::number, 1, size);
  }
  if (description == concat("0-", size - 1)) return sequence(Kind::number, 0, size);
  const Alphabet alphabet = spelled_out(description);
  const auto is_single = [&](Mark mark) { return std::ranges::count(alphabet, mark) == 1; };
  return std::ssize(alphabet) == size && std::ranges::all_of(alphabet, is_single) ? alphabet
                                                                                  : Alphabet();
}

}  // namespace

Alphabet usual_alphabet(int size) { return digits_then_letters(1, size); }

bool is_usual(const Alphabet& alphabet) {
  char32_t number = 0;
  return std::ranges::all_of(alphabet, [&](Mark mark) { return mark == one_character(++number); });
}

Alphabet guess_alphabet(const Marks& cells, int size) {
  bool zero = false;
  bool other_blank = false;
  bool digit = false;
  bool letter = false;
  char32_t largest = 0;
  char32_t last_letter = 0;
  for (const Mark mark : cells) {
    const bool cross = size < 25 && mark == Mark{Kind::letter, 'X'};
    if (mark.is_blank() || cross) {
      other_blank = true;
    } else if (mark.kind == Kind::number) {
      (mark.code == 0 ? zero : digit) = true;
      largest = std::max(largest, mark.code);
    } else if (mark.kind == Kind::letter) {
      letter = true;
      last_letter = std::max(last_letter, mark.code);
    }
  }
  if (last_letter > 0) largest = std::max<char32_t>(largest, last_letter - 'A' + 10);
  const bool from_zero = zero && other_blank && largest < static_cast<char32_t>(size);
  if (size <= 9) {
    if (from_zero) {
      refuse("0 stands beside another blank mark and there is no ", size,
             ", so 0 could be a blank or a value; give the alphabet, 1-", size, " or 0-", size - 1);
    }
    return sequence(Kind::number, 1, size);
  }
  if (letter && !digit) return sequence(Kind::letter, 'A', size);
  if (!letter && largest > 9) return sequence(Kind::number, from_zero ? 0 : 1, size);
  return digits_then_letters(from_zero ? 0 : 1, size);
}

Alphabet named_alphabet(std::string_view description, int size) {
  Alphabet alphabet = find_alphabet(description, size);
  if (alphabet.empty()) {
    refuse("the alphabet ", quote(description), " does not give ", size,
           " different symbols; use digits, hex, letters, numbers, or ranges such as 1-9A-G");
  }
  return alphabet;
}

std::vector<Alphabet> alphabets_named(std::string_view description) {
  std::vector<Alphabet> alphabets;
  for (const int size : {4, 9, 16, 25}) {
    if (Alphabet found = find_alphabet(description, size); !found.empty())
      alphabets.push_back(std::move(found));
  }
  return alphabets;
}

std::string describe(const Alphabet& alphabet) {
  std::string text;
  for (std::size_t first = 0, last = 0; first < alphabet.size(); first = ++last) {
    while (last + 1 < alphabet.size() &&
           alphabet[last + 1] == Mark{alphabet[last].kind, alphabet[last].code + 1}) {
      ++last;
    }
    text += alphabet[first].text();
    if (last > first) text += "-" + alphabet[last].text();
  }
  return text;
}

}  // namespace stepback::sudoku
