// A band is three rows: 27 cells, one bit each. A value's candidates are three bands, in three of
// the four lanes of half a vector, so that five vectors hold the whole grid.
#include "sudoku/bands.hpp"

#include <cstring>

// Inlined code takes on the instruction set of its caller, which is chosen at run time.
#define STEPBACK_INLINE [[gnu::always_inline]] inline

namespace stepback::sudoku {
namespace {

using Word = std::uint32_t;
using Lanes = Word __attribute__((vector_size(32)));
using Cells = Word __attribute__((vector_size(16)));

constexpr Word whole_band = 0777777777;
constexpr Word row_starts = 0001001001;
constexpr Word row_ends = 0400400400;
constexpr Lanes band_lanes{whole_band, whole_band, whole_band, 0,
                           whole_band, whole_band, whole_band, 0};

struct Candidates {
  std::array<Lanes, 5> pairs;

  Cells of(int value) const {
    Cells cells;
    std::memcpy(&cells, reinterpret_cast<const char*>(this) + value * sizeof cells, sizeof cells);
    return cells;
  }
  void set(int value, Cells cells) {
    std::memcpy(reinterpret_cast<char*>(this) + value * sizeof cells, &cells, sizeof cells);
  }
};

STEPBACK_INLINE bool any(Lanes lanes) {
  using Quads = std::uint64_t __attribute__((vector_size(32)));
  const auto quads = std::bit_cast<Quads>(lanes);
  return (quads[0] | quads[1] | quads[2] | quads[3]) != 0;
}

STEPBACK_INLINE Lanes other_half(Lanes x) {
  return __builtin_shufflevector(x, x, 4, 5, 6, 7, 0, 1, 2, 3);
}
STEPBACK_INLINE Lanes next_band(Lanes x) {
  return __builtin_shufflevector(x, x, 1, 2, 0, 3, 5, 6, 4, 7);
}
STEPBACK_INLINE Lanes next_box(Lanes x) { return (x >> 3 & 0011011011) | (x << 6 & 0100100100); }
STEPBACK_INLINE Lanes next_column(Lanes x) { return (x >> 1 & 0333) | (x << 2 & 0444); }

// A value takes one box in each row of a band, and one column of a stack in each band. Either is a
// permutation of three, so a place that is part of no permutation goes. That covers locked
// candidates, and clears the box and column of a value that is alone in its row.
STEPBACK_INLINE Lanes keep_permutations(Lanes x) {
  const Lanes segments = (x | x >> 1 | x >> 2) & 0111111111;
  const Lanes below = segments >> 9 | segments << 18;
  const Lanes above = segments >> 18 | segments << 9;
  const Lanes in_band = next_box((below & next_box(above)) | (next_box(below) & above));
  x &= (in_band << 3) - in_band;

  const Lanes columns = x | x >> 9 | x >> 18;
  const Lanes second = next_band(columns);
  const Lanes turned = next_band(next_column(columns));
  const Lanes in_stack = next_column((second & next_band(turned)) | (turned & next_band(second)));
  return x & (in_stack | in_stack << 9 | in_stack << 18);
}

// Every cell of each row that has any bit set.
STEPBACK_INLINE Lanes occupied_rows(Lanes x) {
  constexpr Word rest = whole_band & ~row_ends;
  const Lanes ends = (((x & rest) + rest) | x) & row_ends;
  return (ends << 1) - (ends >> 8);
}

struct Census {
  Lanes once{};
  Lanes twice{};

  STEPBACK_INLINE void add(Lanes x) {
    twice |= once & x;
    once |= x;
  }
  STEPBACK_INLINE void join_halves() {
    twice |= other_half(twice);
    add(other_half(once));
  }
};

// Applies singles and locked candidates until nothing changes. False at a contradiction.
STEPBACK_INLINE bool propagate(Candidates& grid) {
  std::array<Lanes, 5> x = grid.pairs;
  for (Lanes changed = band_lanes; any(changed);) {
    std::array<Lanes, 5> before = x;
    std::array<Lanes, 5> alone;
    Lanes fixed{};
#pragma GCC unroll 5
    for (int i = 0; i < 5; ++i) {
      x[i] = keep_permutations(x[i]);
      // An empty row borrows from the next, but then there is no solution to lose.
      alone[i] = x[i] & ~occupied_rows(x[i] & (x[i] - row_starts));
      fixed |= alone[i];
    }
    fixed |= other_half(fixed);
    Census census;
#pragma GCC unroll 5
    for (int i = 0; i < 5; ++i) census.add(x[i] = (x[i] & ~fixed) | alone[i]);
    census.join_halves();
    if (any(band_lanes & ~census.once)) return false;
    changed = Lanes{};
#pragma GCC unroll 5
    for (int i = 0; i < 5; ++i) {
      const Lanes naked = x[i] & ~census.twice;
      // Two naked singles of one value in a row leave only the first, and so an empty cell.
      const Lanes first = naked & ~((naked | row_ends) - row_starts);
      x[i] = (x[i] & ~occupied_rows(naked)) | first;
      changed |= x[i] ^ before[i];
    }
    if (any(fixed & census.twice)) return false;
  }
  grid.pairs = x;
  return true;
}

constexpr std::array<std::array<Word, 4>, 81> peer_table = [] {
  std::array<std::array<Word, 4>, 81> table{};
  for (int cell = 0; cell < 81; ++cell) {
    for (int other = 0; other < 81; ++other) {
      const bool same_box = cell / 27 == other / 27 && cell % 9 / 3 == other % 9 / 3;
      if (cell != other && (same_box || cell / 9 == other / 9 || cell % 9 == other % 9)) {
        table[cell][other / 27] |= 1U << (other % 27);
      }
    }
  }
  return table;
}();

STEPBACK_INLINE Cells peers_of(int cell) { return std::bit_cast<Cells>(peer_table[cell]); }

STEPBACK_INLINE Cells only(int cell) {
  constexpr Cells firsts{0, 27, 54, 81};
  const Word place = 1U << (cell % 27);
  return std::bit_cast<Cells>(firsts == static_cast<Word>(cell - cell % 27)) & place;
}

STEPBACK_INLINE int count_of(Cells cells) {
  const auto halves = std::bit_cast<std::array<Mask, 2>>(cells);
  return size_of(halves[0]) + size_of(halves[1]);
}

struct Guess {
  int cell = none;
  int value = 0;
};

// Of the cells with two candidates, the one where either choice strikes the most from its peers.
// A strike from another such cell counts triple, since it sets off a chain.
STEPBACK_INLINE Guess choose_guess(const Candidates& grid) {
  Cells once{};
  Cells twice{};
  Cells thrice{};
  Cells more{};
  for (int value = 0; value < 9; ++value) {
    more |= thrice & grid.of(value);
    thrice |= twice & grid.of(value);
    twice |= once & grid.of(value);
    once |= grid.of(value);
  }
  const Cells pairs = twice & ~thrice;
  const Cells triples = thrice & ~more;
  const Cells choices = count_of(pairs) > 0 ? pairs : count_of(triples) > 0 ? triples : twice;
  Guess best;
  int best_score = -1;
  for (int band = 0; band < 3; ++band) {
    for (const int index : members(choices[band])) {
      const int cell = 27 * band + index;
      Mask values = 0;
      for (int value = 0; value < 9; ++value)
        values |= (grid.of(value)[band] >> index & 1U) << value;
      const Cells first = grid.of(lowest(values)) & peers_of(cell);
      const Cells second = grid.of(lowest(values & (values - 1))) & peers_of(cell);
      const int score = (1 + count_of(first) + 2 * count_of(first & pairs)) *
                        (1 + count_of(second) + 2 * count_of(second & pairs));
      if (score <= best_score) continue;
      best_score = score;
      best = {cell, lowest(values)};
    }
  }
  return best;
}

STEPBACK_INLINE void fix(Candidates& grid, Guess guess) {
  grid.set(guess.value, grid.of(guess.value) & ~peers_of(guess.cell));
}

STEPBACK_INLINE void record(const Candidates& grid, BandResult& result) {
  auto& solution = result.solutions[result.found++];
  for (int value = 0; value < 9; ++value) {
    for (int band = 0; band < 3; ++band) {
      for (const int index : members(grid.of(value)[band])) {
        solution[27 * band + index] = static_cast<std::int8_t>(value);
      }
    }
  }
}

STEPBACK_INLINE BandResult search_from(const Board& cells, Count most_guesses) {
  // Each entry below the top is a grid with one guess ruled out, and a guess fills a cell.
  std::array<Candidates, 82> stack;
  stack[0].pairs.fill(band_lanes);
  stack[0].set(9, Cells{});
  for (int cell = 0; cell < 81; ++cell) {
    if (cells[cell] != none) fix(stack[0], {cell, cells[cell]});
  }
  BandResult result;
  for (int top = 0; top >= 0 && result.found < 2;) {
    Candidates& grid = stack[top];
    if (!propagate(grid)) {
      result.backtracks += --top >= 0 ? 1 : 0;
      continue;
    }
    const Guess guess = choose_guess(grid);
    if (guess.cell == none) {
      record(grid, result);
      --top;
      continue;
    }
    if (result.guesses == most_guesses) return result;
    ++result.guesses;
    stack[++top] = grid;
    fix(stack[top], guess);
    grid.set(guess.value, grid.of(guess.value) & ~only(guess.cell));
  }
  result.settled = true;
  return result;
}

#ifdef __x86_64__
[[gnu::target("avx2,popcnt,bmi")]] BandResult search_with_avx2(const Board& cells,
                                                               Count most_guesses) {
  return search_from(cells, most_guesses);
}
#endif

}  // namespace

BandResult search_bands(const Board& cells, Count most_guesses) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi")) {
    return search_with_avx2(cells, most_guesses);
  }
#endif
  return search_from(cells, most_guesses);
}

}  // namespace stepback::sudoku
