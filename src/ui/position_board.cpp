// The board on which queens are placed by hand.
#include "ui/board_view.hpp"
#include "ui/panels.hpp"

namespace stepback::ui {
namespace {

void draw_conflicts(Context& ui, const BoardView& view, const queens::Position& position) {
  constexpr std::size_t most_joined = 128;
  if (position.queens.size() > most_joined) return;
  for (const Square queen : position.queens) {
    for (const Square attacker : position.attackers_of(queen)) {
      if (attacker < queen) continue;
      ui.paint.line(view.centre_of(queen), view.centre_of(attacker), ink::attack_line.faded(0.75F),
                    std::clamp(view.square_size() * 0.045F, 1.2F, 4.0F));
    }
  }
}

}  // namespace

void position_board(Context& ui, Rect rect, const queens::Position& position) {
  const BoardView view(
      ui, rect,
      {.name = "board",
       .label = "The board. Arrow keys choose a square; Enter adds or removes a queen.",
       .size = position.n,
       .legible_square = 18,
       .right = 22});
  if (view.chosen())
    ui.send({Verb::toggle_queen, view.chosen()->row, static_cast<double>(view.chosen()->column)});
  const queens::Analysis analysis(position);
  const float size = view.square_size();

  ui.paint.push_clip(view.frame());
  draw_chessboard(ui, view);
  view.for_each_square([&](Square square) {
    if (analysis.forbidden(square)) draw_forbidden(ui, view, square, false);
    const int count = analysis.conflicts(square);
    if (count == 0 || size < 18) return;
    const Rect place = view.rect_of(square);
    const float side = std::clamp(size * 0.28F, 11.0F, 22.0F);
    ui.paint.text({place.x + 1, place.y + 1, side, side}, std::to_string(count),
                  {side * 0.8F, ink::queen, Face::bold}, Align::centre);
  });
  draw_conflicts(ui, view, position);
  const bool solved = analysis.valid() && analysis.complete();
  for (const Square queen : position.queens) {
    ui.paint.queen(view.centre_of(queen), size,
                   solved                        ? ink::solved
                   : analysis.in_conflict(queen) ? ink::attacked
                                                 : ink::queen);
  }
  // A tap here places a queen, so it should not also cover the board with words.
  if (!ui.pointer.touch || view.has_focus()) explain_inspected(ui, view, position);
  ui.paint.pop_clip();

  for (const int row : analysis.conflicted_rows()) {
    const Rect margin{view.frame().right() + 2, view.rect_of({row, 0}).y, 18, size};
    if (!view.shows({row, view.first().column})) continue;
    ui.paint.text(margin, "!", {std::min(18.0F, size), ui.theme.bad, Face::bold}, Align::centre);
  }
}

}  // namespace stepback::ui
