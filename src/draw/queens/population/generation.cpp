#include "draw/queens/population/parts.hpp"
#include "problems/queens/words.hpp"

namespace stepback::draw {
namespace {

constexpr float gallery_gap = 8;

struct Gallery {
  int columns = 0;
  int rows = 0;
  float side = 0;
};

// The largest boards with which all fit; or else as many as fit, at the least size worth drawing.
Gallery arrange(Rect room, int count, float words) {
  constexpr float largest_side = 240;
  const auto side_of = [&](int columns, int rows) {
    return std::min({(room.w + gallery_gap) / static_cast<float>(columns) - gallery_gap,
                     (room.h + gallery_gap) / static_cast<float>(rows) - gallery_gap - words,
                     largest_side});
  };
  const float least = std::min(room.w > 300 ? 62.0F : 34, side_of(1, 1));
  if (least < 16) return {};
  const auto most_columns =
      static_cast<int>((room.w + gallery_gap) / (least + gallery_gap) + 0.01F);
  const auto most_rows =
      static_cast<int>((room.h + gallery_gap) / (least + gallery_gap + words) + 0.01F);
  Gallery best{most_columns, most_rows, side_of(most_columns, most_rows)};
  if (count > most_columns * most_rows) return best;
  best.side = 0;
  for (int columns = 1; columns <= std::min(count, most_columns); ++columns) {
    const int rows = (count + columns - 1) / columns;
    if (side_of(columns, rows) > best.side) best = {columns, rows, side_of(columns, rows)};
  }
  return best;
}

int total_fitness(const Insight& insight) {
  int total = 0;
  for (int index = 0; index < insight.population->size(); ++index)
    total += *insight.full_fitness - (*insight.population)[index].cost;
  return total;
}

void label_member(Painter& paint, Rect words, const Moment& moment, int index, int total) {
  const Population& population = *moment.insight.population;
  const int cost = population[index].cost;
  if (!moment.insight.full_fitness) {
    const std::string name = queens::founder_name(population[index].founder);
    draw_label(paint, words, {concat(name, ", cost ", cost), concat("cost ", cost), name},
               {small_size, founder_colour(paint.theme, population[index].founder), Face::bold});
    return;
  }
  const int n = moment.spec.n();
  const float size = words.w > 130 && n <= queens::longest_digit_string ? body_size : 12;
  if (words.h > label_line) {
    draw_label(paint, words.cut_top(label_line), {queens::string_of(population.board(index), n)},
               {size, paint.theme.text, Face::code});
  }
  const int fitness = *moment.insight.full_fitness - cost;
  const std::string chance =
      moment.asking() || total == 0 ? "" : concat(" (", queens::share_text(fitness, total), ')');
  draw_label(paint, words,
             {concat("fitness ", fitness, chance), concat(fitness, chance), concat(fitness)},
             {size, paint.theme.dim});
}

}  // namespace

void draw_generation(Painter& paint, Rect room, const Moment& moment) {
  const Insight& insight = moment.insight;
  const Population& population = *insight.population;
  // Past nine queens a string has spaces, and is worth a line only under a large board.
  const bool strings_fit = moment.spec.n() <= queens::longest_digit_string ||
                           arrange(room, population.size(), 3 * label_line).side >=
                               19 * static_cast<float>(moment.spec.n()) - 30;
  const bool has_strings = insight.full_fitness && strings_fit && room.h > 130;
  const float words = label_line * (has_strings ? 2.0F : 1);
  Rect title = room.cut_top(label_line, 4);
  const auto [columns, rows, side] = arrange(room, population.size(), words);
  const int shown = std::min(population.size(), columns * rows);
  const float width = static_cast<float>(columns) * (side + gallery_gap);
  const float height = static_cast<float>(rows) * (side + words + gallery_gap) - gallery_gap;
  room = Rect::around(room.centre(), width, height);
  title.y = room.y - label_line - 4;

  // A given start comes first, and should be seen whatever it is worth.
  const bool ranked = shown < population.size() && moment.machine.steps_taken() > 0;
  const std::string generation = concat("Generation ", grouped(insight.generation));
  const std::string part = concat(shown, " of ", grouped(population.size()));
  if (shown == population.size()) {
    draw_title(paint, title, {concat(generation, ": ", plural(shown, "board")), generation});
  } else {
    draw_title(paint, title,
               {concat(generation, ranked ? ": the best " : ": the first ", part, " boards"),
                concat(generation, ": ", part), part});
  }
  const std::vector<int> best = ranked ? population.cheapest(shown) : std::vector<int>();
  const int total = insight.full_fitness ? total_fitness(insight) : 0;
  for (int place = 0; place < shown; ++place) {
    const int index = ranked ? best[place] : place;
    const int row = place / columns;
    Rect cell = room.column(place % columns, columns);
    cell.y += static_cast<float>(row) * (side + words + gallery_gap);
    const SmallBoard board{
        {cell.x + gallery_gap / 2, cell.y, side, side}, moment.spec.n(), moment.spec.by_columns()};
    board.draw_squares(paint);
    draw_member(paint, board, population.board(index));
    if (!insight.full_fitness)
      paint.outline(board.frame.inset(-2), founder_colour(paint.theme, population[index].founder),
                    2, 2);
    label_member(paint, {cell.x + 3, cell.y + side + 2, cell.w - 6, words}, moment, index, total);
  }
}

}  // namespace stepback::draw
