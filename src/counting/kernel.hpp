// The inner loop of counting, with one partial board in each vector lane.
// Plain arrays only: the kernels are compiled for different processors, and must share no code.
#pragma once

#include <cstdint>

namespace stepback::counting {

// Some of a board's open columns, which are numbered from 0 with the taken ones left out.
// So a lane is 16 bits wide however large the board is.
using Columns = std::uint16_t;

// A column's bit times this has other top four bits for each column: its place in a table.
inline constexpr Columns column_hash = 0x09AF;
inline constexpr int column_hash_shift = 12;

// What is left of a board: a few open rows, and as many open columns.
struct Remainder {
  // It is counted without a pause, so it must be small.
  static constexpr int most_rows = 13;
  static constexpr int most_distance = 26;

  // At each column's place, the columns that its queen attacks in one other row.
  using Attacks = Columns[16];

  alignas(32) Attacks attacks_at_distance[most_distance + 1];
  int rows;
  // The last of these rows is filled first.
  int number[most_rows];
  Columns free[most_rows];
};

// The partial boards of a search, in levels by how many rows they have open.
struct Frontier {
  // A level is worked on once it holds this many boards, so that passes run on full vectors.
  static constexpr int batch = 256;
  static constexpr int capacity = 2 * batch + 32;

  // A board is the free squares of each open row, and nothing else. Level k has k of these arrays.
  alignas(64) Columns free[Remainder::most_rows * (Remainder::most_rows + 1) / 2][capacity];
  int boards[Remainder::most_rows + 1];
  std::uint64_t boards_tried;
};

struct Kernel {
  const char* name;
  // The ways to fill a remainder of at least one row. It is null where the kernel is not built.
  std::uint64_t (*count)(const Remainder& remainder, Frontier& frontier);
};

// The page's own module names only the first, and so runs where there is no SIMD.
extern const Kernel portable_kernel;
// AVX2 on x86-64, NEON on 64-bit Arm, and SIMD in WebAssembly.
extern const Kernel vector_kernel;
extern const Kernel avx512_kernel;

}  // namespace stepback::counting
