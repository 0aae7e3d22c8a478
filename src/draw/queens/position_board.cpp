#include "draw/queens/position_board.hpp"

#include "draw/queens/chessboard.hpp"

namespace stepback::draw {
namespace {

void draw_conflicts(Painter& paint, const BoardLayout& board, const queens::Position& position) {
  constexpr std::size_t most_joined = 128;
  if (position.queens.size() > most_joined) return;
  for (const Square queen : position.queens) {
    for (const Square attacker : position.attackers_of(queen)) {
      if (attacker < queen) continue;
      paint.line(board.centre_of(queen), board.centre_of(attacker), ink::attack_line.faded(0.75F),
                 std::clamp(board.square_size() * 0.045F, 1.2F, 4.0F));
    }
  }
}

}  // namespace

BoardShape position_board_shape(const queens::Position& position) {
  return {.size = position.n, .legible_square = 18, .right = 22};
}

void draw_position_board(Painter& paint, const BoardLayout& board,
                         const queens::Position& position) {
  const queens::Analysis analysis(position);
  const float size = board.square_size();
  board.draw(paint, [&] {
    draw_chessboard(paint, board);
    std::vector<Square> forbidden;
    board.for_each_square([&](Square square) {
      if (analysis.forbidden(square)) forbidden.push_back(square);
    });
    draw_forbidden(paint, board, forbidden, false);
    board.for_each_square([&](Square square) {
      const int count = analysis.conflicts(square);
      if (count == 0 || size < 18) return;
      const Rect place = board.rect_of(square);
      const float side = std::clamp(size * 0.28F, 11.0F, 22.0F);
      paint.text({place.x + 1, place.y + 1, side, side}, std::to_string(count),
                 {side * 0.8F, ink::queen, Face::bold}, Align::centre);
    });
    draw_conflicts(paint, board, position);
    draw_judged_queens(paint, board, position, size);
  });
  for (const int row : analysis.conflicted_rows()) {
    const Rect margin{board.frame().right() + 2, board.rect_of({row, 0}).y, 18, size};
    if (!board.shows({row, board.first().column})) continue;
    paint.text(margin, "!", {std::min(18.0F, size), paint.theme.bad, Face::bold}, Align::centre);
  }
}

}  // namespace stepback::draw
