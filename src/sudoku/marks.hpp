// Splits one line of text into the marks in its cells, before anyone knows what they mean.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace stepback::sudoku {

struct Mark {
  enum class Kind : std::uint8_t {
    blank,  // a dot, a dash, -1, None
    gap,    // an empty field
    space,  // nothing at all, in a drawn grid
    number,
    letter,
    unknown,
    word,  // of which only the first character is kept
  };

  Kind kind = Kind::blank;
  char32_t code = 0;  // the number, or the character (a letter in upper case)

  bool is_blank() const { return kind <= Kind::space; }
  std::string text() const;
  bool operator==(const Mark&) const = default;
};

using Marks = std::vector<Mark>;
// The marks of the values, in order.
using Alphabet = Marks;

struct MarkedLine {
  enum class Role {
    empty,
    title,
    border,
    row,
    filler,   // a row only if the grid needs it: all dashes, or all empty fields
    puzzles,  // each reading is a whole puzzle, or an attempt at one
  };

  Role role = Role::empty;
  // For a row, the ways to read it, likeliest first.
  std::vector<Marks> readings;
};

Mark mark_of(char32_t character);
// `line` is plain text with no brackets and no comment. A row or a puzzle in one of the
// `expected` alphabets is never taken for prose, however much it looks like a word.
MarkedLine mark_line(std::string_view line, std::span<const Alphabet> expected);

}  // namespace stepback::sudoku
