// The search, compiled for AVX-512. Other processors have no use for it.
#ifdef __AVX512VL__
#include "sudoku/bands/search.hpp"

namespace stepback::sudoku {

BandResult search_bands_with_avx512(const NineByNine& puzzle, std::uint64_t most_guesses) {
  return bands::search(puzzle, most_guesses);
}

}  // namespace stepback::sudoku
#endif
