#include "queens/population/genetic.hpp"

#include <algorithm>
#include <utility>

namespace stepback::queens {

Genetic::Genetic(std::vector<Board> founders, std::uint64_t seed, PopulationRules rules,
                 Variation variation)
    : PopulationSearch(std::move(founders), seed, rules), variation_(variation), children_(size()) {
  build_wheel();
}

Event Genetic::step() {
  if (last.action == Action::select) return conclude(cross());
  return conclude(last.action == Action::cross ? mutate() : select());
}

void Genetic::build_wheel() {
  wheel_.clear();
  for (int index = 0, sum = 0; index < population().size(); ++index)
    wheel_.push_back(sum += pairs() - population()[index].cost);
}

Event Genetic::select() {
  const int total = mating_.total_fitness = wheel_.back();
  for (Mating::Parent& parent : mating_.parents) {
    // On the smallest boards, every fitness can be 0.
    parent.index = total == 0
                       ? random_.below(population().size())
                       : static_cast<int>(std::ranges::upper_bound(wheel_, random_.below(total)) -
                                          wheel_.begin());
    parent.fitness = pairs() - population()[parent.index].cost;
    const auto columns = population().values(parent.index);
    parent.board.assign(columns.begin(), columns.end());
  }
  mating_.cut = 0;
  mating_.child.clear();
  mating_.lost = {};
  mating_.number = children_.size() + 1;
  return {.action = Action::select};
}

Event Genetic::cross() {
  mating_.cut = variation_.crossover ? 1 + random_.below(size()) : size();
  mating_.child = mating_.parents[1].board;
  std::copy_n(mating_.parents[0].board.begin(), mating_.cut, mating_.child.begin());
  return {.action = Action::cross};
}

Event Genetic::mutate() {
  Board& child = mating_.child;
  mating_.draw = random_.unit();
  if (mating_.draw < variation_.mutation) {
    const int row = random_.below(size());
    mating_.lost = {row, child[row]};
    child[row] = random_.other_below(size(), child[row]);
  }
  const int cost = cost_of(child);
  ++counters.evaluations;
  children_.add(child, {.cost = cost});
  if (cost == 0) {
    // Its generation is left unfinished.
    board = child;
    counters.cost = 0;
    ++counters.generations;
  } else if (children_.size() == population().size()) {
    succeed(children_);
    children_.clear();
    build_wheel();
    return {.action = Action::mutate, .outcome = Outcome::new_generation};
  }
  return {.action = Action::mutate};
}

std::size_t Genetic::heap_bytes() const {
  return PopulationSearch::heap_bytes() + bytes_of(wheel_) + children_.heap_bytes() +
         3 * bytes_of(board);
}

void Genetic::hash_extras(Hasher& hasher) const {
  PopulationSearch::hash_extras(hasher);
  children_.add_to(hasher);
}

}  // namespace stepback::queens
