// The one source of every kernel. `Lanes` supplies a vector of Columns, and these operations:
//
//   Vector, width
//   least(a, b)                 lane by lane
//   Table, table_of(attacks)    the attacks, in the form that look_up() needs
//   look_up(table, places)      the entry at each lane's place
//   nonzero(v)                  the set of lanes that are not 0, with its `size`
//   pack(destination, v, set)   stores those lanes side by side, and may write a whole vector
#pragma once

#include "counting/kernel.hpp"

namespace stepback::counting {

template <class Lanes>
class KernelLoop {
 public:
  static std::uint64_t count(const Remainder& remainder, Frontier& frontier) {
    KernelLoop loop(remainder, frontier);
    for (int row = 0; row < remainder.rows; ++row)
      loop.level(remainder.rows)[row][0] = remainder.free[row];
    for (int& boards : frontier.boards) boards = 0;
    frontier.boards[remainder.rows] = remainder.free[remainder.rows - 1] != 0 ? 1 : 0;
    loop.empty_levels_from<Remainder::most_rows>();
    // A board with one open row has one open column, and is kept only if that square is free.
    return frontier.boards[1];
  }

 private:
  using Vector = typename Lanes::Vector;
  using Row = Columns[Frontier::capacity];

  KernelLoop(const Remainder& remainder, Frontier& frontier)
      : remainder_(remainder), frontier_(frontier) {}

  Row* level(int open) const { return frontier_.free + open * (open - 1) / 2; }

  static Vector load(const Columns* from) {
    Vector vector;
    __builtin_memcpy(&vector, from, sizeof vector);
    return vector;
  }

  static Vector without_lowest(Vector lanes) { return lanes & (lanes - 1); }
  static Vector where_zero(Vector lanes) { return Vector(lanes == 0); }

  template <int open>
  void empty_levels_from() {
    if constexpr (open > 1) {
      work_down_to<open>(0);
      empty_levels_from<open - 1>();
    }
  }

  template <int open>
  [[gnu::noinline]] void work_down_to(int most_left) {
    while (frontier_.boards[open] > most_left) {
      pass<open>();
      if constexpr (open > 2) {
        if (frontier_.boards[open - 1] >= Frontier::batch)
          work_down_to<open - 1>(Frontier::batch - 1);
      }
    }
  }

  // Gives each of the level's newest boards its next queen. A board with squares left to try stays.
  // The new one goes on only if each open row has a free square, and so has each open column.
  template <int open>
  void pass() {
    constexpr int filled = open - 1;
    constexpr int following = open - 2;
    Row* const boards = level(open);
    Row* const next = level(open - 1);
    const long end = frontier_.boards[open];
    const long first = end > Frontier::batch ? end - Frontier::batch : 0;
    // Lanes past the end have nothing to try, so they leave nothing behind.
    const Vector zero{};
    __builtin_memcpy(boards[filled] + end, &zero, sizeof zero);

    typename Lanes::Table attacks[filled];
    for (int row = 0; row < filled; ++row) {
      const int distance = __builtin_abs(remainder_.number[row] - remainder_.number[filled]);
      attacks[row] = Lanes::table_of(remainder_.attacks_at_distance[distance]);
    }

    long kept = first;
    long made = frontier_.boards[open - 1];
    for (long at = first; at < end; at += Lanes::width) {
      const Vector untried = load(boards[filled] + at);
      const Vector rest = without_lowest(untried);
      const Vector queen = untried ^ rest;
      const auto staying = Lanes::nonzero(rest);
      Lanes::pack(boards[filled] + kept, rest, staying);

      const Vector place = queen * column_hash >> column_hash_shift;
      Vector free[filled];
      Vector open_columns{};
      Vector later_columns{};
      Vector alive = queen;
#pragma GCC unroll 16
      for (int row = 0; row < filled; ++row) {
        const Vector before = load(boards[row] + at);
        Lanes::pack(boards[row] + kept, before, staying);
        open_columns |= before;
        free[row] = before & ~Lanes::look_up(attacks[row], place);
        if (row == following) continue;
        later_columns |= free[row];
        alive = Lanes::least(alive, free[row]);
      }
      kept += staying.size;

      // A column that no later row can take must go to the following one, which cannot take two.
      const Vector forced = open_columns & ~(later_columns | queen);
      free[following] &= where_zero(forced) | (forced & where_zero(without_lowest(forced)));
      const auto going = Lanes::nonzero(Lanes::least(alive, free[following]));
      if constexpr (open > 2) {
#pragma GCC unroll 16
        for (int row = 0; row < filled; ++row) Lanes::pack(next[row] + made, free[row], going);
      }
      made += going.size;
    }
    frontier_.boards[open] = static_cast<int>(kept);
    frontier_.boards[open - 1] = static_cast<int>(made);
    frontier_.boards_tried += end - first;
  }

  const Remainder& remainder_;
  Frontier& frontier_;
};

}  // namespace stepback::counting
