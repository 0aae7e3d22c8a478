#include "draw/queens/small_board.hpp"

namespace stepback::draw {

Rect SmallBoard::square(Assignment at) const {
  const float side = frame.w / static_cast<float>(n);
  const auto across = static_cast<float>(by_columns ? at.variable : at.value);
  const auto down = static_cast<float>(by_columns ? at.value : at.variable);
  return {frame.x + side * across, frame.y + side * down, side, side};
}

Rect SmallBoard::rows(int first, int end) const {
  const Rect from = square({first, 0});
  const Rect to = square({end - 1, n - 1});
  return {from.x, from.y, to.right() - from.x, to.bottom() - from.y};
}

void SmallBoard::draw_squares(Painter& paint, float least_side) const {
  paint.fill(frame, paint.theme.light_square);
  if (paint.theme.on_paper) paint.outline(frame.inset(-1), paint.theme.dim);
  for (int row = 0; frame.w >= least_side * static_cast<float>(n) && row < n; ++row) {
    for (int column = 1 - row % 2; column < n; column += 2)
      paint.fill(square({row, column}), paint.theme.dark_square);
  }
}

}  // namespace stepback::draw
