#include "draw/board/figure.hpp"

#include <algorithm>

#include "draw/csp/art.hpp"
#include "draw/queens/art.hpp"
#include "draw/sudoku/art.hpp"
#include "problems/csp/problem.hpp"
#include "problems/queens/problem.hpp"
#include "problems/sudoku/problem.hpp"
#include "problems/table.hpp"

namespace stepback::draw {
namespace {

const BoardArt& art_of(const RunSpec& spec) {
  static constexpr auto table = std::to_array<PartRow<BoardArt>>({
      {queens::problem, &queens_art},
      {sudoku::problem, &sudoku_art},
      {csp::problem, &model_art},
  });
  return part_of(spec.problem(), table);
}

// Legible on the smallest square, even if it then covers the neighbours.
void number_turns(Painter& paint, const BoardLayout& board, const Prediction& question) {
  const float height = std::clamp(board.square_size() * 0.34F, 13.0F, 22.0F);
  const TextStyle style{height * 0.82F, {0xFFFFFF}, Face::bold};
  const Rect frame = board.frame();
  for (const auto [pick, number] : question.turns) {
    const Square square{pick / board.size(), pick % board.size()};
    if (!board.shows(square)) continue;
    const std::string text = std::to_string(number);
    const float width = std::max(height, paint.width_of(text, style) + 4);
    const Rect place = board.rect_of(square);
    const Rect badge{std::min(place.x, frame.right() - width),
                     std::min(place.y, frame.bottom() - height), width, height};
    paint.fill(badge, ink::arrow, 3);
    paint.text(badge, text, style, Align::centre);
  }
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
  draw_figure(paint, rect, {spec, machine, progress});
}

void draw_figure(Painter& paint, Rect rect, const Moment& moment) {
  if (moment.insight.population != nullptr)
    return art_of(moment.spec).population_figure(paint, rect, moment);
  if (const auto whole = art_of(moment.spec).whole_figure) return whole(paint, rect, moment);
  BoardShape shape = shape_of(moment, rect);
  shape.legible_square = 0;  // nobody can zoom it
  draw_board(paint, BoardLayout(paint, rect, shape), moment);
}

std::string population_in_words(const Moment& moment) {
  return art_of(moment.spec).population_in_words(moment);
}

const PlateArt& plates_of(const RunSpec& spec) { return *art_of(spec).plates; }

BoardShape shape_of(const Moment& moment, Rect room) {
  BoardShape shape = art_of(moment.spec).shape(moment, room);
  if (moment.question() != nullptr && moment.question()->options.empty())
    shape.legible_square = std::max(shape.legible_square, tappable_square);
  return shape;
}

void draw_board(Painter& paint, const BoardLayout& board, const Moment& moment) {
  const BoardArt& art = art_of(moment.spec);
  board.draw(paint, [&] {
    art.draw(paint, board, moment);
    const Prediction* question = moment.question();
    if (question == nullptr) return;
    art.mark_subject(paint, board, moment);
    if (question->options.empty()) mark_picks(paint, board, *moment.quiz);
    number_turns(paint, board, *question);
  });
  if (art.draw_margins != nullptr) art.draw_margins(paint, board, moment);
}

BoardShape shape_of(const TraceMoment& moment) {
  return {.size = moment.convention.size, .right = 10, .first_label = moment.convention.first};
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
    if (moment.subject) paint.outline(board.rect_of(*moment.subject).inset(1), ink::current, 3, 4);
    for (const Square square : moment.missing) mark_square(paint, board.rect_of(square), true);
    for (const Square square : moment.extra) mark_square(paint, board.rect_of(square), false);
  });
}

TreeLabels tree_labels(const RunSpec& spec) { return art_of(spec).tree_labels(spec); }

void mark_square(Painter& paint, Rect square, bool right) {
  const Colour colour = right ? ink::solved : ink::attacked;
  paint.outline(square.inset(1), colour, 3, std::clamp(square.w * 0.07F, 2.0F, 4.0F));
  if (square.w < 16) return;
  const float side = std::clamp(std::min(square.w, square.h) * 0.36F, 12.0F, 24.0F);
  const Rect badge{square.right() - side - 1, square.y + 1, side, side};
  paint.fill(badge, colour, 3);
  paint.text(badge, right ? "✓" : "×", {side * 0.8F, {0xFFFFFF}, Face::bold}, Align::centre);
}

}  // namespace stepback::draw
