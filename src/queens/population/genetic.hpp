#pragma once
// Russell and Norvig's genetic algorithm. Each child takes three steps: selection, crossover and
// mutation.

#include "queens/population/population_search.hpp"

namespace stepback::queens {

// How a child comes to differ from its first parent.
struct Variation {
  bool crossover;
  double mutation;
};

class Genetic : public PopulationSearch {
 public:
  Genetic(std::vector<Board> founders, std::uint64_t seed, PopulationRules rules,
          Variation variation);

  Event step();
  Count step_effort() const { return 60 + 5 * board.size(); }
  std::size_t heap_bytes() const;
  void hash_extras(Hasher& hasher) const;

  // Fitness is the number of pairs that do not attack.
  int pairs() const { return size() * (size() - 1) / 2; }
  Readings readings() const {
    return {pairs() - static_cast<double>(counters.cost), pairs() - mean_cost(), 100 * diversity()};
  }
  const Mating& mating() const { return mating_; }

 private:
  void build_wheel();
  Event select();
  Event cross();
  Event mutate();

  Variation variation_;
  // For each member, its fitness added to that of all before it.
  std::vector<int> wheel_;
  Population children_;
  Mating mating_;
};

}  // namespace stepback::queens
