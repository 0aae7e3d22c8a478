#include "queens/population/population_search.hpp"

#include <utility>

#include "queens/lines.hpp"

namespace stepback::queens {

int PopulationSearch::cost_of(const Board& queens) {
  std::array<std::uint8_t, 5 * largest_n> counts{};
  int cost = 0;
  for (int row = 0; row < std::ssize(queens); ++row) {
    const int column = queens[row];
    for (const int line : {column, largest_n + row + column, 4 * largest_n + row - column})
      cost += counts[line]++;
  }
  return cost;
}

PopulationSearch::PopulationSearch(std::vector<Board> founders, std::uint64_t seed,
                                   PopulationRules rules)
    : random_(seed),
      population_(static_cast<int>(founders[0].size())),
      generations_allowed_(rules.generations) {
  const auto n = static_cast<int>(founders[0].size());
  founders.resize(rules.size, Board(n, none));
  for (Board& founder : founders) {
    for (int& column : founder) {
      if (column == none) column = random_.below(n);
    }
    population_.add(founder, {.cost = cost_of(founder), .founder = population_.size()});
  }
  counters.evaluations = founders.size();
  max_steps = rules.step_limit;
  take_census();
  if (counters.cost == 0) declare_solved(*this);
}

void PopulationSearch::succeed(Population& next) {
  std::swap(population_, next);
  ++counters.generations;
  take_census();
}

void PopulationSearch::take_census() {
  const int best = population_.best();
  board = population_.board(best);
  counters.cost = population_[best].cost;
  mean_cost_ = population_.mean_cost();
  diversity_ = population_.diversity();
}

Event PopulationSearch::conclude(Event event) {
  ++counters.steps;
  if (counters.cost == 0) {
    declare_solved(*this);
    event.outcome = Outcome::solution;
  } else if (counters.generations >= generations_allowed_ || counters.steps >= max_steps) {
    status = Status::gave_up;
  }
  last = event;
  return event;
}

void PopulationSearch::hash_extras(Hasher& hasher) const {
  hasher.add(random_.state());
  population_.add_to(hasher);
}

}  // namespace stepback::queens
