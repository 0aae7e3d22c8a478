#include "draw/queens/population/parts.hpp"

#include "core/sorting.hpp"
#include "queens/lines.hpp"

namespace stepback::draw {

void draw_member(Painter& paint, const SmallBoard& board, const Board& queens) {
  queens::Lines lines(board.n);
  for (int row = 0; row < board.n; ++row) lines.add(row, queens[row], 1);
  const bool solved = queens::is_solution(queens);
  for (int row = 0; row < board.n; ++row) {
    const Rect place = board.square({row, queens[row]});
    const bool attacked = lines.conflicts(row, queens[row], queens[row]) > 0;
    const Colour colour = solved ? ink::solved : attacked ? ink::attacked : ink::queen;
    place.w >= 9 ? paint.queen(place.centre(), place.w, colour)
                 : paint.fill(place.inset(place.w >= 3 ? place.w * 0.1F : -0.3F), colour);
  }
}

std::vector<int> best_in_order(const Population& population, int most) {
  std::vector<int> best = population.cheapest(most);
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
