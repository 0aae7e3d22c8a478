#pragma once
// The values left to each variable at each depth of a student's search, for queens or a Sudoku.

#include "core/mask.hpp"
#include "study/convention.hpp"
#include "sudoku/grid.hpp"

namespace stepback {

class Domains {
 public:
  // The variable that rules a value out, and the "column", "diagonal", "row" or "box" they share.
  struct Clash {
    Assignment with;
    std::string_view line;
  };

  // `puzzle` is ignored for queens.
  Domains(const Convention& convention, const sudoku::Grid& puzzle);

  const Board& board() const { return grid_.cells; }
  bool is_given(int variable) const { return givens_[variable] != none; }
  Mask at(int depth, int variable) const { return masks_[depth * board().size() + variable]; }

  // Fills in depth + 1 from `depth`. Assignments must be taken back in the opposite order.
  void assign(int depth, Assignment made);
  void take_back(int variable) { grid_.cells[variable] = none; }

  // The first open variable, or the first with the fewest values; none if all are filled.
  int first_open() const;
  int fewest_values(int depth) const;
  // Whether an assignment would leave some variable with no value. It overwrites depth + 1.
  bool would_empty(int depth, Assignment tried);
  // `illegal` must be ruled out by something on the board.
  Clash clash_of(Assignment illegal) const;

 private:
  bool sudoku_;
  sudoku::Grid grid_;
  Board givens_;
  std::vector<Mask> masks_;
};

}  // namespace stepback
