#include "sudoku/bands/usable_searches.hpp"
#include "sudoku/bands/search.hpp"

namespace stepback::sudoku {

BandResult search_bands_anywhere(const NineByNine& puzzle, std::uint64_t most_guesses) {
  return bands::search(puzzle, most_guesses);
}

std::vector<BandSearch*> usable_band_searches() {
  std::vector<BandSearch*> searches{search_bands_anywhere};
#ifdef __x86_64__
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2")) return searches;
  searches.push_back(search_bands_with_avx2);
  if (__builtin_cpu_supports("avx512vl")) searches.push_back(search_bands_with_avx512);
#endif
  return searches;
}

}  // namespace stepback::sudoku
