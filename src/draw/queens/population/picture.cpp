#include "draw/queens/population/picture.hpp"

#include "draw/queens/population/parts.hpp"
#include "problems/queens/words.hpp"

namespace stepback::draw {
namespace {

// A question about the next parents is not about the last child.
bool shows_mating(const Moment& moment) {
  return moment.insight.mating != nullptr &&
         (!moment.quiz || moment.machine.state().last.action != Action::mutate);
}

}  // namespace

void draw_population(Painter& paint, Rect room, const Moment& moment) {
  if (shows_mating(moment)) return draw_mating(paint, room, moment);
  // The last step's choice would look like the answer to the next.
  if (moment.insight.parents != nullptr && !moment.quiz) return draw_lineage(paint, room, moment);
  draw_generation(paint, room, moment);
}

std::string describe_population(const Moment& moment) {
  constexpr int most_named = 8;
  const Insight& insight = moment.insight;
  const Population& population = *insight.population;
  const int n = moment.spec.n();
  std::string words;
  if (shows_mating(moment)) {
    const Mating& mating = *insight.mating;
    words = concat(
        "The parents are ", queens::string_of(mating.parents[0].board, n), " and ",
        queens::string_of(mating.parents[1].board, n),
        mating.child.empty()
            ? ""
            : concat(
                  moment.spec.is_on(Key::crossover) ? "" : concat(", cut after place ", mating.cut),
                  ", and the child is ", queens::string_of(mating.child, n)),
        ". ");
    if (moment.quiz) return words;
  }
  words += concat("Generation ", grouped(insight.generation), " has ",
                  plural(population.size(), "board"),
                  population.size() > most_named ? ", of which the best are" : ":");
  for (const int index : best_in_order(population, most_named)) {
    const auto [cost, parent, founder] = population[index];
    words += concat(' ', queens::string_of(population.board(index), n),
                    insight.full_fitness
                        ? concat(", fitness ", *insight.full_fitness - cost)
                        : concat(", cost ", cost, ", from ", queens::founder_name(founder)),
                    ';');
  }
  words.back() = '.';
  return words;
}

}  // namespace stepback::draw
