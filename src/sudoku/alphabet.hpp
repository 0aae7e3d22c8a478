// Which mark stands for which value.
#pragma once

#include "sudoku/marks.hpp"

namespace stepback::sudoku {

// The marks of the values, in order.
using Alphabet = Marks;

// Works out the alphabet of a grid from the marks in it. Throws InputError if that is ambiguous.
Alphabet guess_alphabet(const Marks& cells, int size);

// `description` is digits, hex, letters or numbers, or the symbols with ranges: 1-9A-G, 0-15, WXYZ.
// Throws InputError if it does not give `size` different symbols.
Alphabet named_alphabet(std::string_view description, int size);

// "1-9A-G", in a form that named_alphabet reads.
std::string describe(const Alphabet& alphabet);

}  // namespace stepback::sudoku
