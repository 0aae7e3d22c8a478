// The quick way to a 9×9 verdict: depth-first search on bitboards, with every value's candidates
// filtered at once in vector registers.
// Plain arrays only: the searches are compiled for different processors, and must share no code.
#pragma once

#include <cstdint>

namespace stepback::sudoku {

// Values count from 0, and an empty cell is negative. The spare bytes let whole vectors be read.
struct NineByNine {
  std::int8_t cells[96];
};

struct BandResult {
  bool settled;  // two solutions were found, or the search ran to its end
  int found;
  NineByNine solutions[2];
  std::uint64_t guesses;
  std::uint64_t backtracks;
};

// The givens must not clash. All of these take the same steps.
using BandSearch = BandResult(const NineByNine& puzzle, std::uint64_t most_guesses);
BandSearch search_bands_anywhere;
BandSearch search_bands_with_avx2;
BandSearch search_bands_with_avx512;

}  // namespace stepback::sudoku
