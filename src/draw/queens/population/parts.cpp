#include "draw/queens/population/parts.hpp"

#include "core/sorting.hpp"
#include "queens/lines.hpp"

namespace stepback::draw {

Rect SmallBoard::square(Assignment at) const {
  const auto [row, column] = spec.square(at.variable, at.value);
  const float side = frame.w / static_cast<float>(spec.n());
  return {frame.x + side * static_cast<float>(column), frame.y + side * static_cast<float>(row),
          side, side};
}

Rect SmallBoard::rows(int first, int end) const {
  const Rect from = square({first, 0});
  const Rect to = square({end - 1, spec.n() - 1});
  return {from.x, from.y, to.right() - from.x, to.bottom() - from.y};
}

void SmallBoard::draw_squares(Painter& paint) const {
  const int n = spec.n();
  paint.fill(frame, paint.theme.light_square);
  if (paint.theme.on_paper) paint.outline(frame.inset(-1), paint.theme.dim);
  for (int row = 0; frame.w >= 9 * static_cast<float>(n) && row < n; ++row) {
    for (int column = 1 - row % 2; column < n; column += 2)
      paint.fill(square({row, column}), paint.theme.dark_square);
  }
}

void SmallBoard::draw_queens(Painter& paint, const Board& board) const {
  const int n = spec.n();
  queens::Lines lines(n);
  for (int row = 0; row < n; ++row) lines.add(row, board[row], 1);
  const bool solved = queens::is_solution(board);
  for (int row = 0; row < n; ++row) {
    const Rect place = square({row, board[row]});
    const Colour colour = solved                               ? ink::solved
                          : lines.through(row, board[row]) > 3 ? ink::attacked
                                                               : ink::queen;
    place.w >= 9 ? paint.queen(place.centre(), place.w, colour)
                 : paint.fill(place.inset(place.w >= 3 ? place.w * 0.1F : -0.3F), colour);
  }
}

std::vector<int> best_in_order(const Population& population, int most) {
  std::vector<int> best = population.ranking();
  best.resize(std::min(most, population.size()));
  heap_sort(best);
  return best;
}

Colour founder_colour(const Theme& theme, int founder) {
  return theme.series[founder % theme.series.size()];
}

void draw_label(Painter& paint, Rect line, std::initializer_list<std::string> wordings,
                TextStyle style, Align align) {
  for (const std::string& words : wordings) {
    if (paint.width_of(words, style) <= line.w) return paint.text(line, words, style, align);
  }
}

void draw_title(Painter& paint, Rect line, std::initializer_list<std::string> wordings) {
  draw_label(paint, line, wordings, {small_size, paint.theme.dim, Face::bold});
}

}  // namespace stepback::draw
