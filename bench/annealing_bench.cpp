#include <cmath>
#include <stdexcept>

#include "app/workbench/player.hpp"
#include "bench.hpp"
#include "core/shuffle.hpp"
#include "problems/table.hpp"

namespace stepback::bench {
namespace {

// The loop that a careful student would write. It draws as our solver does, so it takes the same
// steps, and keeps nothing of them.
Count plain_swap_annealing(int n, double temperature, double decay, Count steps) {
  Random random(1);
  std::vector<int> column = in_random_order(n, random);
  std::vector<int> falling(2 * n);
  std::vector<int> rising(2 * n);
  int cost = 0;
  const auto put = [&](int row) {
    cost += falling[n + column[row] - row]++ + rising[column[row] + row]++;
  };
  const auto lift = [&](int row) {
    cost -= --falling[n + column[row] - row] + --rising[column[row] + row];
  };
  const auto attackers = [&](int row, int at) { return falling[n + at - row] + rising[at + row]; };
  for (int row = 0; row < n; ++row) put(row);
  Count moves = 0;
  for (Count step = 0; step < steps && cost > 0; ++step, temperature *= decay) {
    const int one = random.below(n);
    int other = random.below(n - 1);
    if (other >= one) ++other;
    const int rise = attackers(one, column[other]) + attackers(other, column[one]) -
                     attackers(one, column[one]) - attackers(other, column[other]) +
                     (std::abs(one - other) == std::abs(column[one] - column[other]) ? 6 : 4);
    if (rise >= 0 && random.unit() >= std::exp(-rise / temperature)) continue;
    lift(one);
    lift(other);
    std::swap(column[one], column[other]);
    put(one);
    put(other);
    ++moves;
  }
  return moves;
}

}  // namespace

void swap_annealing() {
  constexpr double decay = 0.999999;
  // From each temperature, it runs until it has a solution.
  for (const double temperature : {10.0, 0.3}) {
    std::vector<double> ratios;
    std::vector<double> rates;
    Count steps = 0;
    for (int round = 0; round < 9; ++round) {
      Player player;
      player.load(
          read_run_link(concat("#queens?n=1000&algorithm=annealing&neighbours=swap&decay=",
                               exact_number(decay), "&temperature=", exact_number(temperature)))
              .runs);
      const double ours = seconds_for([&] {
        player.seek({});
        player.tick(0, [] { return false; });
      });
      steps = player.step();
      Count moves = 0;
      const double plain =
          seconds_for([&] { moves = plain_swap_annealing(1000, temperature, decay, steps); });
      if (moves != player.first().machine().counts().moves)
        throw std::logic_error("the moves differ");
      ratios.push_back(plain / ours);
      rates.push_back(static_cast<double>(steps) / ours / 1e6);
    }
    report("swap annealing, N = 1,000, from T = ", number(temperature), ", ", grouped(steps),
           " steps with timeline: ", number(median(rates)), " million a second, ",
           number(median(ratios)), "x the speed of a plain loop (target 0.5x)");
  }
}

}  // namespace stepback::bench
