// What the Sudoku step machines share: the values in each row, column and box.
#pragma once

#include <array>

#include "core/depth_first.hpp"
#include "sudoku/grid.hpp"

namespace stepback::sudoku {

class Search : public DepthFirst {
 public:
  // The values absent from the cell's row, column and box, less any that a deduction struck.
  Mask candidates(int cell) const {
    const auto& [units, struck] = cells_[cell];
    return all_values_ & ~(used_[units[0]] | used_[units[1]] | used_[units[2]] | struck);
  }
  std::size_t heap_bytes() const { return DepthFirst::heap_bytes() + bytes_of(cells_); }

 protected:
  using Units = std::array<std::uint8_t, 3>;

  // The givens must not clash.
  Search(const Grid& puzzle, Count step_limit);

  Event place(int value);
  Event take_back();
  void toggle_struck(int cell, int value) { cells_[cell].struck ^= 1U << value; }

  Mask all_values() const { return all_values_; }
  Mask missing_from(int unit) const { return all_values_ & ~used_[unit]; }
  const Units& units_of(int cell) const { return cells_[cell].units; }

  // for_each_empty([](int cell) { return keep_going; }), in rising order.
  template <class Visit>
  void for_each_empty(Visit visit) const {
    for (int word = 0; word * 64 < std::ssize(board); ++word) {
      for (const int index : members(empty_[word])) {
        if (!visit(word * 64 + index)) return;
      }
    }
  }

 private:
  struct Cell {
    Units units;
    std::uint32_t struck = 0;
  };

  void toggle(int cell, int value);

  std::vector<Cell> cells_;
  std::array<std::uint32_t, 75> used_{};
  std::array<Mask, 10> empty_{};
  Mask all_values_;
};

}  // namespace stepback::sudoku
