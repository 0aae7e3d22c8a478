#include "draw/queens/plates.hpp"

#include "draw/queens/local_board.hpp"
#include "draw/queens/population/picture.hpp"
#include "draw/queens/position_board.hpp"
#include "problems/queens/instance.hpp"

namespace stepback::draw {
namespace {

constexpr int most_named_queens = 32;

std::string board_in_words(int n) {
  return concat("A board of ", grouped(n), " by ", grouped(n), " squares");
}

std::string position_in_words(const queens::Position& position) {
  std::string words =
      concat(board_in_words(position.n), ", with ", plural(position.queens.size(), "queen"));
  if (position.queens.size() > most_named_queens) return words + '.';
  for (const Square& queen : position.queens)
    words += concat(&queen == position.queens.data() ? ": " : "; ", name_of(queen));
  return words + '.';
}

Plate population_plate(const Moment& moment) {
  const Rect whole{0, 0, 600, moment.spec.traits().breeds && !moment.quiz ? 540.0F : 420};
  return {"Boards",
          {whole.w, whole.h},
          describe_population(moment),
          "",
          [moment, whole](Painter& paint) { draw_population(paint, whole, moment); }};
}

Plate queens_plate(const Moment& moment, const PlateOptions& options) {
  if (moment.insight.population != nullptr) return population_plate(moment);
  const int n = moment.spec.n();
  Plate plate = grid_plate(moment, options);
  plate.kind = "Board";
  plate.description =
      n > most_named_queens
          ? board_in_words(n) + '.'
          : position_in_words(queens::shown(moment.spec, moment.machine.state().board));
  if (n > most_queens_drawn) {
    plate.note = concat(grouped(n), " queens are too many to draw: a darker patch holds more.");
  } else if (n > 100) {
    plate.note =
        concat("Each of the ", grouped(n), " queens is a dot, or a cross if it is attacked.");
  }
  if (n > 100 && moment.spec.algorithm->is_local() && !moment.quiz)
    plate.note += concat("\nAttacking pairs: ", grouped(moment.machine.counts().cost), '.');
  return plate;
}

Plate position_plate(const RunSpec& spec, const PlateOptions& options) {
  const queens::Position position = queens::position_of(spec);
  BoardShape shape = position_board_shape(position);
  const Point size = plate_size(options.ruler, shape);
  shape.legible_square = 0;
  return {"Board", size, position_in_words(position), "", [position, shape, size](Painter& paint) {
            draw_position_board(paint, {paint, {0, 0, size.x, size.y}, shape}, position);
          }};
}

}  // namespace

const PlateArt queens_plates{.names =
                                 [](const RunSpec& spec) {
                                   return PlateArt::Names{plural(spec.n(), "queen"),
                                                          concat("queens ", spec.n())};
                                 },
                             .board = queens_plate,
                             .draft = position_plate};

}  // namespace stepback::draw
