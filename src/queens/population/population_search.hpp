#pragma once
// What the searches with many boards share. Their `board` and `cost` are those of the best.

#include "core/population.hpp"
#include "core/random.hpp"

namespace stepback::queens {

struct PopulationRules {
  int size;
  Count generations;
  Count step_limit;
};

class PopulationSearch : public SolverState {
 public:
  static constexpr int largest_n = 64;

  static int cost_of(const Board& queens);

  int size() const { return static_cast<int>(board.size()); }
  const Population& population() const { return population_; }
  double mean_cost() const { return mean_cost_; }
  double diversity() const { return diversity_; }

  Count level() const { return counters.cost; }
  std::size_t heap_bytes() const { return bytes_of(board) + population_.heap_bytes(); }
  void hash_extras(Hasher& hasher) const;

 protected:
  // The first generation begins with `founders`, of which there is at least one. Their empty rows,
  // and all the other boards, are random.
  PopulationSearch(std::vector<Board> founders, std::uint64_t seed, PopulationRules rules);

  // Puts `next` in the place of the population, and leaves the old one in `next`.
  void succeed(Population& next);
  Event conclude(Event event);

  Random random_;

 private:
  void take_census();

  Population population_;
  Count generations_allowed_;
  double mean_cost_ = 0;
  double diversity_ = 0;
};

}  // namespace stepback::queens
