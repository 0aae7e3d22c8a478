#include "draw/queens/chessboard.hpp"

#include "draw/queens/small_board.hpp"

namespace stepback::draw {

void draw_chessboard(Painter& paint, const BoardLayout& board) {
  constexpr int most_chequered_squares = 110;
  const bool chequered =
      board.end().row - board.first().row <= most_chequered_squares && board.square_size() >= 3;
  paint.fill(board.frame(), paint.theme.light_square);
  if (!chequered) return;
  board.for_each_square([&](Square square) {
    if ((square.row + square.column) % 2 == 1)
      paint.fill(board.rect_of(square), paint.theme.dark_square);
  });
}

// One colour at a time, which keeps an SVG file short.
void draw_forbidden(Painter& paint, const BoardLayout& board, std::span<const Square> squares,
                    bool newly) {
  const float size = board.square_size();
  const bool crossed = size >= 9;
  for (const int dark : {0, 1}) {
    Colour colour = dark == 1 ? ink::forbidden_dark : ink::forbidden_light;
    if (newly) colour = colour.mixed(ink::newly_forbidden, 0.75F);
    for (const Square square : squares) {
      if ((square.row + square.column) % 2 == dark)
        paint.fill(board.rect_of(square), crossed ? paint.theme.wash(colour) : colour);
    }
  }
  if (!crossed) return;
  // So that it is not by colour alone that the last step's are told from the rest.
  const float weight = newly ? 1.7F : 1;
  for (const Square square : squares)
    paint.cross(board.centre_of(square), std::max(2.0F, size * 0.1F * weight), ink::cross,
                std::max(1.0F, size * 0.028F * weight));
}

void draw_dashed_outline(Painter& paint, Rect rect, Colour colour, float thickness) {
  const std::array<Point, 4> corners{{{rect.x, rect.y},
                                      {rect.right(), rect.y},
                                      {rect.right(), rect.bottom()},
                                      {rect.x, rect.bottom()}}};
  for (std::size_t i = 0; i < corners.size(); ++i)
    paint.dashed_line(corners[i], corners[(i + 1) % corners.size()], colour, thickness);
}

void draw_judged_queens(Painter& paint, const BoardLayout& board, const queens::Position& position,
                        float size) {
  const queens::Analysis analysis(position);
  const bool solved = analysis.valid() && analysis.complete();
  for (const Square queen : position.queens) {
    paint.queen(board.centre_of(queen), size,
                solved                        ? ink::solved
                : analysis.in_conflict(queen) ? ink::attacked
                                              : ink::queen);
  }
}

void draw_attackers(Painter& paint, const BoardLayout& board, const queens::Position& position,
                    Square square) {
  paint.push_clip(board.frame());
  const Rect place = board.rect_of(square);
  for (const Square attacker : position.attackers_of(square)) {
    if (board.shows(attacker))
      paint.dashed_line(board.centre_of(attacker), place.centre(), ink::current, 2);
  }
  paint.outline(place, ink::current, 0, 2);
  paint.pop_clip();
}

void draw_mini_board(Painter& paint, Rect rect, const queens::Position& position) {
  constexpr float least_side = 5;
  const SmallBoard board{rect, position.n};
  board.draw_squares(paint, least_side);
  for (const auto [row, column] : position.queens) {
    const Rect square = board.square({row, column});
    paint.queen(square.centre(), std::max(square.w, least_side), ink::queen);
  }
}

void draw_thumbnail(Painter& paint, Rect rect, const queens::Position& position) {
  paint.fill(rect, paint.theme.light_square, 2);
  if (paint.theme.on_paper) paint.outline(rect, paint.theme.dim, 2);
  for (const auto [row, column] : position.queens) {
    const Rect square = SmallBoard{rect, position.n}.square({row, column});
    paint.fill(square.inset(square.w * 0.08F), ink::queen);
  }
}

}  // namespace stepback::draw
