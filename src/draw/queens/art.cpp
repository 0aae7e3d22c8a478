#include "draw/queens/art.hpp"

#include "draw/queens/chessboard.hpp"
#include "draw/queens/local_board.hpp"
#include "draw/queens/plates.hpp"
#include "draw/queens/population/picture.hpp"
#include "draw/queens/search_board.hpp"

namespace stepback::draw {
namespace {

void mark_row_or_queen(Painter& paint, const BoardLayout& board, const Moment& moment) {
  using enum Prediction::Subject;
  const Prediction& question = *moment.question();
  const Event& event = question.event;
  const auto place = [&](int value) {
    return board.rect_of(moment.spec.square(event.variable, value));
  };
  const auto propose = [&](Rect square) {
    paint.fill(square, paint.theme.wash(ink::current_square));
    draw_dashed_outline(paint, square.inset(1.5F), ink::current, 2);
    paint.queen(square.centre(), board.square_size(), ink::current.faded(0.7F));
  };
  if (question.subject == assignment) propose(place(event.value));
  if (question.subject == assignment && event.partner != none)
    propose(board.rect_of(moment.spec.square(event.partner, event.other)));
  if (question.subject == arc)
    draw_dashed_outline(paint, line_of(board, moment.spec, event.other).inset(2.5F), ink::queen,
                        2.5F);
  if (question.subject == variable || question.subject == arc)
    paint.outline(line_of(board, moment.spec, event.variable), ink::current, 2, 3);
  for (const int value : members(question.tried))
    paint.queen(place(value).centre(), 0.75F * board.square_size(), ink::arrow.faded(0.45F));
  for (const int value : question.listed)
    paint.ring(place(value).centre(), std::max(5.0F, board.square_size() / 2), ink::current, 2);
}

void draw_traced_queens(Painter& paint, const BoardLayout& board, const TraceMoment& moment) {
  const queens::Position own = queens::Position::of(moment.board);
  const queens::Position position = moment.convention.by_columns ? own.transposed() : own;
  const float size = std::max(board.square_size(), 4.0F);
  draw_chessboard(paint, board);
  draw_judged_queens(paint, board, position, size);
  const Mistake* mistake = moment.mistake;
  if (mistake == nullptr || !mistake->got_at || mistake->got_deed == Deed::remove) return;
  const Square got = moment.convention.square(*mistake->got_at);
  queens::Position attackers = position;
  // A queen does not attack the square that she herself moves to.
  std::erase_if(attackers.queens, [&](Square queen) {
    return mistake->goes_back ||
           (moment.convention.by_columns ? queen.column : queen.row) == mistake->got_at->variable;
  });
  for (const Square attacker : attackers.attackers_of(got))
    paint.line(board.centre_of(attacker), board.centre_of(got), ink::attack_line.faded(0.8F), 2.5F);
  paint.queen(board.centre_of(got), size, ink::attacked.faded(0.6F));
}

}  // namespace

const BoardArt queens_art{
    .shape =
        [](const Moment& moment, Rect room) {
          return moment.spec.algorithm->is_local() ? local_board_shape(moment)
                                                   : search_board_shape(moment, room);
        },
    .draw =
        [](Painter& paint, const BoardLayout& board, const Moment& moment) {
          (moment.spec.algorithm->is_local() ? draw_local_board : draw_search_board)(paint, board,
                                                                                     moment);
        },
    .draw_margins =
        [](Painter& paint, const BoardLayout& board, const Moment& moment) {
          if (!moment.spec.algorithm->is_local()) draw_search_margins(paint, board, moment);
        },
    .mark_subject = mark_row_or_queen,
    .draw_trace = draw_traced_queens,
    .population_figure = draw_population,
    .population_in_words = describe_population,
    .plates = &queens_plates,
    .tree_labels =
        [](const RunSpec& spec) {
          return piece_labels(
              [&spec](Assignment made) { return spec.instance->square(spec, made); },
              spec.by_columns());
        }};

}  // namespace stepback::draw
