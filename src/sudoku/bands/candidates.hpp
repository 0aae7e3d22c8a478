// A 9×9 grid's candidates as bits, and the deductions that are made on all of them at once.
// A band is three rows, in one word. Each row takes ten bits, of which the last is always 0.
#pragma once

#include <cstdint>

#ifdef __AVX2__
#include <immintrin.h>
#endif

// Each file that includes this has other instructions, and so must keep its own copy.
#define STEPBACK_INLINE [[gnu::always_inline]] static inline

namespace stepback::sudoku::bands {

using Word = std::uint32_t;
using Lanes = Word __attribute__((vector_size(32)));
// One band, with a lane for each of the first eight values.
using ByValue = Lanes;
// A lane for each band, and an empty one. Both halves hold the same, since crossing them is slow.
using ByBand = Lanes;

constexpr int row_bits = 10;
constexpr Word each_row = 1U | 1U << row_bits | 1U << 2 * row_bits;
constexpr Word whole_band = 0777 * each_row;
constexpr ByBand band_numbers{0, 1, 2, 3, 0, 1, 2, 3};
constexpr ByBand whole_grid{whole_band, whole_band, whole_band, 0,
                            whole_band, whole_band, whole_band, 0};

struct Candidates {
  ByValue band[3];
  ByBand ninth;
};

STEPBACK_INLINE Word cells_of(const Candidates& grid, int value, int band) {
  return value < 8 ? grid.band[band][value] : grid.ninth[band];
}

// The same cells for every value.
STEPBACK_INLINE Candidates spread(ByBand x) {
  return {{__builtin_shufflevector(x, x, 0, 0, 0, 0, 4, 4, 4, 4),
           __builtin_shufflevector(x, x, 1, 1, 1, 1, 5, 5, 5, 5),
           __builtin_shufflevector(x, x, 2, 2, 2, 2, 6, 6, 6, 6)},
          x};
}

template <class Function, class... Grids>
STEPBACK_INLINE Candidates each(Function function, const Grids&... grids) {
  return {{function(grids.band[0]...), function(grids.band[1]...), function(grids.band[2]...)},
          function(grids.ninth...)};
}

STEPBACK_INLINE bool any(Lanes x) {
#ifdef __AVX2__
  return _mm256_testz_si256(__m256i(x), __m256i(x)) == 0;
#else
  return (x[0] | x[1] | x[2] | x[3] | x[4] | x[5] | x[6] | x[7]) != 0;
#endif
}

// The cells that at least so many values can take. What nobody reads is never worked out.
struct Census {
  Lanes one{};
  Lanes two{};
  Lanes three{};
  Lanes four{};
};

STEPBACK_INLINE Census operator+(const Census& a, const Census& b) {
  return {a.one | b.one, a.two | b.two | (a.one & b.one),
          a.three | b.three | (a.two & b.one) | (a.one & b.two),
          a.four | b.four | (a.three & b.one) | (a.two & b.two) | (a.one & b.three)};
}

template <int... lanes>
STEPBACK_INLINE Census shuffled(const Census& a, const Census& b) {
  return {__builtin_shufflevector(a.one, b.one, lanes...),
          __builtin_shufflevector(a.two, b.two, lanes...),
          __builtin_shufflevector(a.three, b.three, lanes...),
          __builtin_shufflevector(a.four, b.four, lanes...)};
}

// In each half, the sums of neighbouring lanes: two from `a`, then two from `b`.
STEPBACK_INLINE Census paired(const Census& a, const Census& b) {
  return shuffled<0, 2, 8, 10, 4, 6, 12, 14>(a, b) + shuffled<1, 3, 9, 11, 5, 7, 13, 15>(a, b);
}

STEPBACK_INLINE Census census_by_band(const Candidates& grid) {
  const Census halves = paired(paired({grid.band[0]}, {grid.band[1]}), paired({grid.band[2]}, {}));
  return halves + Census{grid.ninth} + shuffled<4, 5, 6, 7, 0, 1, 2, 3>(halves, halves);
}

// Every cell of each row that has any bit set.
STEPBACK_INLINE Lanes occupied_rows(Lanes x) {
  const Lanes carries = (x + whole_band) & each_row << 9;
  return carries - (carries >> 9);
}

STEPBACK_INLINE Lanes next_row(Lanes x) { return x >> row_bits | x << 2 * row_bits; }
STEPBACK_INLINE Lanes next_box(Lanes x) {
  return (x >> 3 & 0077 * each_row) | (x << 6 & 0700 * each_row);
}
STEPBACK_INLINE Lanes next_column(Lanes x) {
  return (x >> 1 & 0333 * each_row) | (x << 2 & 0444 * each_row);
}
STEPBACK_INLINE ByBand next_band(ByBand x) {
  return __builtin_shufflevector(x, x, 1, 2, 0, 3, 5, 6, 4, 7);
}

// Given a 3×3 table of places, and how to turn it along and down, this finds those that the other
// two rows and columns can make into a permutation.
template <auto along, auto down>
STEPBACK_INLINE Lanes completable(Lanes places) {
  const Lanes turned = along(places);
  return down(along((places & down(turned)) | (turned & down(places))));
}

// A segment is where a row meets a box, and is the first of its three bits.
STEPBACK_INLINE Lanes segments_of(Lanes x) { return (x | x >> 1 | x >> 2) & 0111 * each_row; }
STEPBACK_INLINE Lanes in_segments(Lanes segments) { return (segments & 0111 * each_row) * 7; }
STEPBACK_INLINE Lanes columns_of(Lanes x) { return (x | x >> row_bits | x >> 2 * row_bits) & 0777; }
STEPBACK_INLINE Lanes in_columns(Lanes columns) { return (columns & 0777) * each_row; }

// A value takes one box in each row of a band, and one column of a stack in each band. Either is a
// permutation of three, so a place that is part of no permutation goes. That covers locked
// candidates, and clears the box and column of a value that is alone in its row.
STEPBACK_INLINE void keep_permutations(Candidates& grid) {
  // The tables of all three bands fit in one word.
  ByValue* const x = grid.band;
  const ByValue segments = completable<next_box, next_row>(
      segments_of(x[0]) | segments_of(x[1]) << 1 | segments_of(x[2]) << 2);
  const ByValue columns = completable<next_column, next_row>(
      columns_of(x[0]) | columns_of(x[1]) << row_bits | columns_of(x[2]) << 2 * row_bits);
  for (int band = 0; band < 3; ++band)
    x[band] &= in_segments(segments >> band) & in_columns(columns >> band * row_bits);
  grid.ninth &= in_segments(completable<next_box, next_row>(segments_of(grid.ninth))) &
                in_columns(completable<next_column, next_band>(columns_of(grid.ninth)));
}

// Applies singles and locked candidates until a round settles no new cell. Further rounds would
// save a few guesses, and no time. False at a contradiction.
STEPBACK_INLINE bool propagate(Candidates& result) {
  Candidates grid = result;
  for (ByBand settled_before{};;) {
    keep_permutations(grid);
    // An empty row borrows from the next, but then there is no solution to lose.
    const Candidates alone =
        each([](Lanes x) { return x & ~occupied_rows(x & (x - each_row)); }, grid);
    const Census fixed = census_by_band(alone);
    const Census census = census_by_band(grid);
    if (any((whole_grid & ~census.one) | fixed.two)) return false;
    const ByBand settled = fixed.one | (whole_grid & ~census.two);
    if (!any(settled ^ settled_before)) {
      result = grid;
      // A naked single that is still not alone shares its row with another of its value.
      return !any(settled ^ fixed.one);
    }
    settled_before = settled;
    grid = each(
        [](Lanes x, Lanes own, Lanes taken, Lanes shared) {
          const Lanes naked = x & ~shared;
          return (((x & ~taken) | own) & ~occupied_rows(naked)) | naked;
        },
        grid, alone, spread(fixed.one), spread(census.two));
  }
}

}  // namespace stepback::sudoku::bands
