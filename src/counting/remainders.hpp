// Cuts the search of a board into remainders that a kernel can count, and orders the rows of each.
#pragma once

#include <vector>

#include "counting/kernel.hpp"
#include "counting/taken_lines.hpp"

namespace stepback::counting {

class Remainders {
 public:
  void start(const Board& board) { waiting_.assign(1, TakenLines::of(board)); }
  bool finished() const { return waiting_.empty(); }
  // The completions of a little more of the board.
  Count count_next(const Kernel& kernel, Frontier& frontier);

 private:
  std::vector<TakenLines> waiting_;
};

}  // namespace stepback::counting
