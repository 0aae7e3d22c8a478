// Which mark stands for which value.
#pragma once

#include "sudoku/marks.hpp"

namespace stepback::sudoku {

// 1 to 9, then A, B, C...
Alphabet usual_alphabet(int size);
bool is_usual(const Alphabet& alphabet);

// Works out the alphabet of a grid from the marks in it. Throws InputError if that is ambiguous.
Alphabet guess_alphabet(const Marks& cells, int size);

// `description` is digits, hex, letters or numbers, or the symbols with ranges: 1-9A-G, 0-15, WXYZ.
// Throws InputError if it does not give `size` different symbols.
Alphabet named_alphabet(std::string_view description, int size);
// The same for every size that it fits, which may be none.
std::vector<Alphabet> alphabets_named(std::string_view description);

// "1-9A-G", in a form that named_alphabet reads.
std::string describe(const Alphabet& alphabet);

}  // namespace stepback::sudoku
