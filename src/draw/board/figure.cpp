#include "draw/board/figure.hpp"

#include <algorithm>

#include "draw/queens/art.hpp"
#include "draw/sudoku/art.hpp"
#include "problems/queens/problem.hpp"
#include "problems/sudoku/problem.hpp"
#include "problems/table.hpp"

namespace stepback::draw {
namespace {

const BoardArt& art_of(const RunSpec& spec) {
  static constexpr auto table = std::to_array<PartRow<BoardArt>>({
      {queens::problem, &queens_art},
      {sudoku::problem, &sudoku_art},
  });
  return part_of(spec.problem(), table);
}

void mark_picks(Painter& paint, const BoardLayout& board, const QuizView& quiz) {
  const std::vector<int>& right = quiz.question->right;
  const auto place = [&](int pick) {
    return board.rect_of({pick / board.size(), pick % board.size()});
  };
  for (const int pick : quiz.picks) {
    if (!quiz.answered) {
      paint.fill(place(pick), ink::current_square.faded(0.65F));
      paint.outline(place(pick).inset(1), ink::current, 3, 3);
    } else if (std::ranges::count(right, pick) == 0) {
      mark_square(paint, place(pick), false);
    }
  }
  for (const int pick : right) {
    if (quiz.answered) mark_square(paint, place(pick), true);
  }
}

}  // namespace

void draw_figure(Canvas& canvas, Rect rect, const RunSpec& spec, const Machine& machine,
                 float progress, const Theme& theme) {
  Painter paint(canvas, rect, theme);
  const Moment moment{spec, machine, progress};
  BoardShape shape = shape_of(moment, rect);
  shape.legible_square = 0;  // nobody can zoom it
  draw_board(paint, BoardLayout(paint, rect, shape), moment);
}

BoardShape shape_of(const Moment& moment, Rect room) {
  return art_of(moment.spec).shape(moment, room);
}

void draw_board(Painter& paint, const BoardLayout& board, const Moment& moment) {
  const BoardArt& art = art_of(moment.spec);
  board.draw(paint, [&] {
    art.draw(paint, board, moment);
    if (!moment.quiz || moment.quiz->question == nullptr) return;
    art.mark_subject(paint, board, moment);
    if (moment.quiz->question->options.empty()) mark_picks(paint, board, *moment.quiz);
  });
  if (art.draw_margins != nullptr) art.draw_margins(paint, board, moment);
}

void draw_trace(Painter& paint, const BoardLayout& board, const TraceMoment& moment) {
  const auto place = [&](Assignment at) { return board.rect_of(moment.convention.square(at)); };
  board.draw(paint, [&] {
    art_of(moment.spec).draw_trace(paint, board, moment);
    if (const Mistake* mistake = moment.mistake) {
      for (const Assignment at : mistake->expected_at) mark_square(paint, place(at), true);
      if (mistake->got_at) mark_square(paint, place(*mistake->got_at), false);
    } else if (moment.last) {
      paint.outline(place(*moment.last), ink::current, 2, 2.5F);
    }
  });
}

void mark_square(Painter& paint, Rect square, bool right) {
  const Colour colour = right ? ink::solved : ink::attacked;
  paint.outline(square.inset(1), colour, 3, std::clamp(square.w * 0.07F, 2.0F, 4.0F));
  if (square.w < 16) return;
  const float side = std::clamp(square.w * 0.36F, 12.0F, 24.0F);
  const Rect badge{square.right() - side - 1, square.y + 1, side, side};
  paint.fill(badge, colour, 3);
  paint.text(badge, right ? "✓" : "×", {side * 0.8F, {0xFFFFFF}, Face::bold}, Align::centre);
}

}  // namespace stepback::draw
