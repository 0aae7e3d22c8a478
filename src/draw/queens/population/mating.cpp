#include "draw/queens/population/parts.hpp"
#include "problems/queens/words.hpp"
#include "queens/population/population_search.hpp"

namespace stepback::draw {
namespace {

constexpr float mating_gap = 10;
constexpr int child_side = 2;
constexpr std::array<Colour, 2> parent_tints{ink::current_square, ink::weighed_square};

class MatingPicture {
 public:
  MatingPicture(Painter& paint, const Moment& moment, float width)
      : paint_(paint),
        moment_(moment),
        mating_(*moment.insight.mating),
        n_(moment.spec.n()),
        digits_{n_ <= queens::longest_digit_string ? std::clamp(width / 7, 12.0F, 20.0F) : 12,
                paint.theme.text, Face::code},
        cell_(paint.width_of(n_ <= queens::longest_digit_string ? "0" : "00", digits_) +
              (n_ <= queens::longest_digit_string ? 0.1F * digits_.size : 5)),
        per_line_(std::clamp(static_cast<int>(width / cell_), 1, n_)) {}

  float string_height() const {
    const int lines = (n_ + per_line_ - 1) / per_line_;
    return static_cast<float>(lines) * digit_line();
  }

  // `side` is 0 or 1 for a parent.
  void draw_board(Rect frame, int side) {
    const SmallBoard board{frame, n_, moment_.spec.by_columns()};
    if (board_of(side).empty()) return paint_.outline(frame, paint_.theme.line, 2, 2);
    board.draw_squares(paint_);
    for (const int parent : {0, 1}) {
      const int first = parent == 0 ? 0 : mating_.cut;
      const int end = parent == 0 ? mating_.cut : n_;
      if (mating_.cut > 0 && first < end && (side == parent || side == child_side))
        paint_.fill(board.rows(first, end), paint_.theme.wash(parent_tints[parent]).faded(0.7F));
    }
    if (const Assignment lost = mating_.lost; side == child_side && lost.variable != none) {
      const Rect now = board.square({lost.variable, mating_.child[lost.variable]});
      paint_.dashed_line(board.square(lost).centre(), now.centre(), ink::arrow, 1.5F);
      paint_.disc(board.square(lost).centre(), std::max(1.5F, now.w / 6), ink::arrow);
      paint_.outline(now.inset(-1.5F), ink::queen, 0, 1.5F);
    }
    draw_member(paint_, board, board_of(side));
    if (!is_cut()) return;
    const Rect head = board.rows(0, mating_.cut);
    const Point overhang = moment_.spec.by_columns() ? Point{0, 3} : Point{3, 0};
    const Point start =
        moment_.spec.by_columns() ? Point{head.right(), head.y} : Point{head.x, head.bottom()};
    paint_.line(start - overhang, Point{head.right(), head.bottom()} + overhang, ink::current,
                2.5F);
  }

  void draw_string(Rect room, int side) {
    const Board& board = board_of(side);
    const float left = room.centre().x - cell_ * static_cast<float>(per_line_) / 2;
    const auto cell_at = [&](int place) {
      const int line = place / per_line_;
      return Rect{left + cell_ * static_cast<float>(place % per_line_),
                  room.y + digit_line() * static_cast<float>(line), cell_, digit_line()};
    };
    for (int place = 0; place < std::ssize(board); ++place) {
      const Rect cell = cell_at(place);
      const int parent = place < mating_.cut ? 0 : 1;
      const bool passed_on = mating_.cut > 0 && (side == parent || side == child_side);
      TextStyle style = digits_;
      if (passed_on) {
        paint_.fill(cell.inset(0, 1), paint_.theme.wash(parent_tints[parent]));
        style.colour = ink::queen;
      }
      paint_.text(cell, std::to_string(board[place] + 1), style, Align::centre);
      if (side == child_side && place == mating_.lost.variable)
        paint_.outline(cell.inset(-1, 0), paint_.theme.bad, 2, 2);
    }
    if (!is_cut()) return;
    const Rect last_of_head = cell_at(mating_.cut - 1);
    paint_.fill({last_of_head.right() - 1, last_of_head.y, 2, last_of_head.h}, paint_.theme.text);
  }

  void draw_fitness(Rect line, int side) {
    if (board_of(side).empty() || moment_.asking()) return;
    const int fitness =
        *moment_.insight.full_fitness - queens::PopulationSearch::cost_of(board_of(side));
    draw_label(paint_, line, {concat("fitness ", fitness), concat(fitness)},
               {small_size, paint_.theme.text});
  }

 private:
  bool is_cut() const { return mating_.cut > 0 && !moment_.spec.is_on(Key::crossover); }
  float digit_line() const { return digits_.size + 6; }
  const Board& board_of(int side) const {
    return side == child_side ? mating_.child : mating_.parents[side].board;
  }

  Painter& paint_;
  const Moment& moment_;
  const Mating& mating_;
  int n_;
  TextStyle digits_;
  float cell_;
  int per_line_;
};

}  // namespace

void draw_mating(Painter& paint, Rect room, const Moment& moment) {
  constexpr std::array<std::string_view, 3> names{"First parent", "Second parent", "Child"};
  constexpr float least_generation = 100;
  const float gap = room.w > 300 ? mating_gap : 5;
  const float width = room.column(0, 3, gap).w;
  MatingPicture picture(paint, moment, width);
  // What is least needed goes first, as the room gets lower.
  const float strings = picture.string_height() <= room.h * 0.3F ? picture.string_height() : 0;
  const float fitness = room.h >= 104 ? label_line : 0;
  const float words = label_line + 6 + strings + fitness;
  const float side = std::max(8.0F, std::min(width - 4, room.h - words));
  // A child's fitness could be read off its twin.
  const bool has_generation = room.h - side - words >= least_generation && !moment.quiz;
  // With room for only one of the two, a jump should land on the new generation.
  if (!has_generation && moment.last().outcome == Outcome::new_generation)
    return draw_generation(paint, room, moment);
  const Rect row = has_generation ? room.cut_top(side + words, 10) : room.with_height(side + words);
  for (int index = 0; index < 3; ++index) {
    Rect column = row.column(index, 3, gap);
    draw_title(
        paint, column.cut_top(label_line, 2),
        {std::string(names[index]), index == child_side ? "Child" : concat("Parent ", index + 1)});
    picture.draw_board(Rect::around(column.cut_top(side, 4).centre(), side, side), index);
    if (strings > 0) picture.draw_string(column.cut_top(strings), index);
    if (fitness > 0) picture.draw_fitness(column, index);
  }
  if (has_generation) draw_generation(paint, room, moment);
}

}  // namespace stepback::draw
