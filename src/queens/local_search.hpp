#pragma once
// What the local searches share: a queen in every row, and a count of the queens on each line.

#include <cstdlib>

#include "core/hash.hpp"
#include "core/random.hpp"
#include "core/solver.hpp"
#include "queens/lines.hpp"
#include "queens/neighbours.hpp"

namespace stepback::queens {

class LocalSearch : public SolverState {
 public:
  int size() const { return static_cast<int>(board.size()); }
  bool swaps() const { return neighbours_ == Neighbours::swap; }

  // How many queens of other rows attack this square.
  int conflicts(int row, int column) const { return lines_.conflicts(row, column, board[row]); }

  // The columns of `row` that have the fewest conflicts.
  std::vector<int> safest_columns(int row) const;

  Count neighbour_count() const { return board.size() * (board.size() - 1) / (swaps() ? 2 : 1); }
  // The one that puts a queen on this empty square. For swaps, that takes a search of the rows.
  Neighbour neighbour_at(int row, int column) const;

  // What it would add to the cost, in constant time.
  int rise_of(Neighbour to) const {
    const int from = board[to.row];
    if (to.partner == none) return conflicts(to.row, to.column) - conflicts(to.row, from);
    // Only diagonals change. Each queen counts twice on her own, and if the two attack each other
    // they do so both before and after.
    const bool mutual = std::abs(to.row - to.partner) == std::abs(from - to.column);
    return lines_.on_diagonals(to.row, to.column) + lines_.on_diagonals(to.partner, from) -
           lines_.on_diagonals(to.row, from) - lines_.on_diagonals(to.partner, to.column) +
           (mutual ? 6 : 4);
  }

  // By row, and then by column or by the later row of a swap, until `visit` returns false.
  template <class Visit>
  void for_each_neighbour(Visit visit) const {
    for (int row = 0; row < size(); ++row) {
      for (int other = swaps() ? row + 1 : 0; other < size(); ++other) {
        if (!swaps() && other == board[row]) continue;
        if (!visit(swaps() ? Neighbour{row, board[other], other} : Neighbour{row, other})) return;
      }
    }
  }

  Count level() const { return counters.cost; }
  std::size_t heap_bytes() const { return bytes_of(board) + lines_.heap_bytes(); }
  void hash_extras(Hasher& hasher) const { hasher.add(random_.state()); }

 protected:
  // The rows that `givens` leaves empty are for the solver to fill. For swaps, no two of the givens
  // may share a column.
  LocalSearch(Board givens, Random random, Count step_limit,
              Neighbours neighbours = Neighbours::move);

  // Gives each empty row a random column; for swaps, one that is still unused.
  void scatter();

  // Every neighbour is as likely.
  Neighbour draw_neighbour() {
    const int row = random_.below(size());
    const int other = random_.other_below(size(), swaps() ? row : board[row]);
    return swaps() ? Neighbour{row, board[other], other} : Neighbour{row, other};
  }

  // These two return the step's event.
  Event take(Neighbour to, int rise) {
    const int from = board[to.row];
    counters.cost += rise;
    lines_.shift(to.row, from, to.column);
    board[to.row] = to.column;
    if (to.partner != none) {
      lines_.shift(to.partner, to.column, from);
      board[to.partner] = from;
    }
    ++counters.moves;
    return {Action::move, {}, to.row, to.column, from, 0, to.partner};
  }
  Event decline(Neighbour to) const {
    return {Action::decline, {}, to.row, to.column, board[to.row], 0, to.partner};
  }

  void put(int row, int column) {
    counters.cost += lines_.through(row, column);
    lines_.add(row, column, 1);
    board[row] = column;
  }
  void lift(int row);

  void note_if_solved();
  Event conclude(Event event) {
    ++counters.steps;
    if (counters.cost == 0) {
      note_if_solved();
      event.outcome = Outcome::solution;
    }
    last = event;
    return event;
  }

  Random random_;
  Lines lines_;

 private:
  Neighbours neighbours_;
};

}  // namespace stepback::queens
