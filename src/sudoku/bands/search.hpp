// The one source of every BandSearch.
#pragma once

#include "sudoku/bands/bands.hpp"
#include "sudoku/bands/candidates.hpp"

namespace stepback::sudoku::bands {

struct Place {
  int band;
  int bit;
};

// Some cells, in as few words as can hold them.
struct CellSet {
  std::uint64_t upper_bands;
  std::uint64_t lowest_band;
};

STEPBACK_INLINE CellSet set_of(Word first, Word second, Word third) {
  return {first | std::uint64_t{second} << 32, third};
}
STEPBACK_INLINE CellSet operator&(CellSet a, CellSet b) {
  return {a.upper_bands & b.upper_bands, a.lowest_band & b.lowest_band};
}
STEPBACK_INLINE int count_of(CellSet cells) {
  return __builtin_popcountll(cells.upper_bands) + __builtin_popcountll(cells.lowest_band);
}

// For each place, the other cells of its row, column and box.
constexpr struct Peers {
  CellSet of[3][32]{};

  constexpr Peers() {
    const auto bit_of = [](int cell) { return cell % 27 / 9 * row_bits + cell % 9; };
    for (int cell = 0; cell < 81; ++cell) {
      CellSet& set = of[cell / 27][bit_of(cell)];
      for (int other = 0; other < 81; ++other) {
        const bool same_box = cell / 27 == other / 27 && cell % 9 / 3 == other % 9 / 3;
        const bool same_unit = same_box || cell / 9 == other / 9 || cell % 9 == other % 9;
        if (cell == other || !same_unit) continue;
        (other < 54 ? set.upper_bands : set.lowest_band) |=
            1ULL << (bit_of(other) + other / 27 % 2 * 32);
      }
    }
  }
} peers;

STEPBACK_INLINE unsigned values_at(const Candidates& grid, Place place) {
  unsigned values = (grid.ninth[place.band] >> place.bit & 1U) << 8;
#ifdef __AVX2__
  values |= _mm256_movemask_ps(__m256(grid.band[place.band] << (31 - place.bit)));
#else
  for (int value = 0; value < 8; ++value)
    values |= (grid.band[place.band][value] >> place.bit & 1U) << value;
#endif
  return values;
}

// The cells of a band whose bytes have one bit set.
STEPBACK_INLINE Word cells_with_bit(const NineByNine& puzzle, int band, int bit) {
  const std::int8_t* const cells = puzzle.cells + 27L * band;
#ifdef __AVX2__
  const __m256i bytes = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(cells));
  const Word in_turn = _mm256_movemask_epi8(_mm256_slli_epi16(bytes, 7 - bit));
#else
  Word in_turn = 0;
  for (int cell = 0; cell < 27; ++cell) in_turn |= (cells[cell] >> bit & 1U) << cell;
#endif
  return (in_turn & 0777) | (in_turn & 0777000) << 1 | (in_turn & 0777000000) << 2;
}

STEPBACK_INLINE Candidates candidates_of(const NineByNine& puzzle) {
  constexpr ByValue values{0, 1, 2, 3, 4, 5, 6, 7};
  Candidates givens{};
  ByBand empty{};
  for (int band = 0; band < 3; ++band) {
    const ByBand here = Lanes(band_numbers == Word(band));
    // An empty cell has every bit set.
    const Word ninth_or_empty = cells_with_bit(puzzle, band, 3);
    empty |= here & cells_with_bit(puzzle, band, 7);
    givens.ninth |= here & ninth_or_empty & ~empty;
    givens.band[band] += whole_band & ~ninth_or_empty;
    for (int bit = 0; bit < 3; ++bit)
      givens.band[band] &= cells_with_bit(puzzle, band, bit) ^ ((values >> bit & 1) - 1);
  }
  return each([](Lanes given, Lanes open) { return given | (open & ~occupied_rows(given)); },
              givens, spread(empty));
}

STEPBACK_INLINE void write_out(const Candidates& grid, NineByNine& solution) {
  for (int value = 0; value < 9; ++value) {
#pragma GCC unroll 9
    for (int row = 0; row < 9; ++row) {
      const int column = __builtin_ctz(cells_of(grid, value, row / 3) >> row % 3 * row_bits);
      solution.cells[9 * row + column] = static_cast<std::int8_t>(value);
    }
  }
}

STEPBACK_INLINE Place first_of(ByBand cells) {
  const int band = cells[0] != 0 ? 0 : cells[1] != 0 ? 1 : 2;
  return {band, __builtin_ctz(cells[band])};
}

// The choice where either value strikes the most from its peers. A strike from a cell with two
// candidates counts triple, since it sets off a chain.
STEPBACK_INLINE Place most_telling(const Candidates& grid, ByBand choices, ByBand pair_cells) {
  CellSet cells[9];
  for (int value = 0; value < 9; ++value)
    cells[value] =
        set_of(cells_of(grid, value, 0), cells_of(grid, value, 1), cells_of(grid, value, 2));
  const CellSet pairs = set_of(pair_cells[0], pair_cells[1], pair_cells[2]);
  int best = 0;
  for (int band = 0; band < 3; ++band) {
    for (Word rest = choices[band]; rest != 0; rest &= rest - 1) {
      const int bit = __builtin_ctz(rest);
      const auto effect_of_lowest = [&](unsigned values) {
        const CellSet struck = cells[__builtin_ctz(values)] & peers.of[band][bit];
        return 1 + count_of(struck) + 2 * count_of(struck & pairs);
      };
      const unsigned values = values_at(grid, {band, bit});
      const int score = effect_of_lowest(values) * effect_of_lowest(values & (values - 1));
      // The place rides below the score, so that keeping the best takes no branch.
      const int ranked = score << 7 | band << 5 | bit;
      best = ranked > best ? ranked : best;
    }
  }
  return {best >> 5 & 3, best & 31};
}

STEPBACK_INLINE Place choose_cell(const Candidates& grid, const Census& census, bool has_failed) {
  const ByBand pairs = census.two & ~census.three;
  const ByBand triples = census.three & ~census.four;
  const ByBand choices = any(pairs) ? pairs : any(triples) ? triples : census.two;
  // A grid with few open cells is seldom hard, and weighing them would cost more than it saves.
  constexpr int few = 45;
  const bool looks_easy =
      !has_failed && count_of(set_of(census.two[0], census.two[1], census.two[2])) <= few;
  return looks_easy ? first_of(choices) : most_telling(grid, choices, pairs);
}

// Gives the cell its lowest value in `guessed`, and rules that out in `grid`.
STEPBACK_INLINE void split(Candidates& grid, Place place, Candidates& guessed) {
  const unsigned values = values_at(grid, place);
  // The ninth is never the lowest of two.
  const ByValue lowest = Lanes(ByValue{1, 2, 4, 8, 16, 32, 64, 128} == (values & -values));
  const Candidates cell = spread(Lanes(band_numbers == Word(place.band)) & 1U << place.bit);
  const Candidates guess{{cell.band[0] & lowest, cell.band[1] & lowest, cell.band[2] & lowest}, {}};
  guessed =
      each([](Lanes x, Lanes at, Lanes own) { return (x & ~(at | occupied_rows(own))) | own; },
           grid, cell, guess);
  grid = each([](Lanes x, Lanes own) { return x & ~own; }, grid, guess);
}

STEPBACK_INLINE BandResult search(const NineByNine& puzzle, std::uint64_t most_guesses) {
  // Each entry below the top is a grid with one guess ruled out, and a guess fills a cell.
  Candidates stack[82];
  stack[0] = candidates_of(puzzle);
  BandResult result{};
  for (int top = 0; top >= 0 && result.found < 2;) {
    Candidates& grid = stack[top];
    if (!propagate(grid)) {
      result.backtracks += --top >= 0 ? 1 : 0;
      continue;
    }
    const Census census = census_by_band(grid);
    if (!any(census.two)) {
      write_out(grid, result.solutions[result.found++]);
      --top;
      continue;
    }
    if (result.guesses == most_guesses) return result;
    ++result.guesses;
    split(grid, choose_cell(grid, census, result.backtracks > 0), stack[++top]);
  }
  result.settled = true;
  return result;
}

}  // namespace stepback::sudoku::bands
