#pragma once
// Local beam search. A step weighs every neighbour of every board, and keeps as many as there were
// boards. They stay in the order of their parents, so that a family lies together.

#include "queens/population/population_search.hpp"

namespace stepback::queens {

enum class Selection { best, stochastic };

class Beam : public PopulationSearch {
 public:
  // In the stochastic form, each attacking pair makes a neighbour this many times less likely.
  static constexpr int odds = 10;

  // The neighbours that have one cost, and how many of them were kept.
  struct Tier {
    int cost;
    int neighbours;
    int kept = 0;
  };

  Beam(Board givens, std::uint64_t seed, PopulationRules rules, Selection selection);

  // Weighs a slice of the neighbours. True once it has them all.
  bool prepare_step();
  Event step();
  Count step_effort() const { return population().size() * effort_a_board(); }
  Count work() const { return work_; }
  std::size_t heap_bytes() const;

  Readings readings() const {
    return {static_cast<double>(counters.cost), mean_cost(),
            static_cast<double>(population().founders_left()), 100 * diversity()};
  }
  // Both are of the last step, and empty at the start. The cheapest tier is first.
  const Population& parents() const { return parents_; }
  const std::vector<Tier>& tiers() const { return tiers_; }

 private:
  // For each cost, which of the neighbours that have it are kept, counting them in order.
  using Picks = std::vector<std::vector<int>>;

  Count effort_a_board() const { return 200 + 4 * board.size() * board.size(); }
  void weigh(int index);
  std::vector<int> pick_among(const Tier& tier);
  void share_out_best();
  void share_out_by_chance();
  void gather(Picks picks);

  Selection selection_;
  Population parents_;
  std::vector<Tier> tiers_;
  // While a step is prepared: what each neighbour adds to its board's cost, and how many have each
  // cost.
  std::vector<std::int8_t> rises_;
  std::vector<int> tally_;
  int weighed_ = 0;
  Count work_ = 0;
};

}  // namespace stepback::queens
