#include <numeric>
#include <stdexcept>

#include "bench.hpp"
#include "core/random.hpp"
#include "problems/table.hpp"
#include "queens/lines.hpp"

namespace stepback::bench {
namespace {

// Sosic and Gu's method: a permutation built with few collisions, then repaired by swaps.
class SwapSolver {
 public:
  SwapSolver(int n, std::uint64_t seed)
      : n_(n), random_(seed), queens_(n), falling_(2 * n), rising_(2 * n) {
    std::iota(queens_.begin(), queens_.end(), 0);
  }

  const Board& solve() {
    const int first_unsafe = place_safely();
    for (int row = first_unsafe; row < n_; ++row) {
      std::swap(queens_[row], queens_[row + random_.below(n_ - row)]);
      count(row, 1);
    }
    for (int row = first_unsafe; row < n_; ++row) {
      while (attacked(row)) {
        const int other = random_.below(n_);
        exchange(row, other);
        if (attacked(row) || attacked(other)) exchange(row, other);
      }
    }
    return queens_;
  }

 private:
  int place_safely() {
    int row = 0;
    for (auto draws = static_cast<int>(3.08 * n_); draws > 0 && row < n_; --draws) {
      const int other = row + random_.below(n_ - row);
      if (falling_[queens_[other] - row + n_] + rising_[queens_[other] + row] > 0) continue;
      std::swap(queens_[row], queens_[other]);
      count(row++, 1);
    }
    return row;
  }

  void count(int row, int queens) {
    falling_[queens_[row] - row + n_] += queens;
    rising_[queens_[row] + row] += queens;
  }

  bool attacked(int row) const {
    return falling_[queens_[row] - row + n_] + rising_[queens_[row] + row] > 2;
  }

  void exchange(int first, int second) {
    if (first == second) return;
    for (const int row : {first, second}) count(row, -1);
    std::swap(queens_[first], queens_[second]);
    for (const int row : {first, second}) count(row, 1);
  }

  int n_;
  Random random_;
  Board queens_;
  std::vector<std::uint8_t> falling_;
  std::vector<std::uint8_t> rising_;
};

}  // namespace

void million() {
  std::vector<double> ours;
  std::vector<double> swaps;
  for (int seed = 1; seed <= 9; ++seed) {
    Board swapped;
    swaps.push_back(seconds_for([&] { swapped = SwapSolver(1'000'000, seed).solve(); }));
    if (!queens::is_solution(swapped)) throw std::logic_error("the baseline's board is wrong");
    ours.push_back(seconds_for([&] {
      const auto machine =
          read_run_link(concat("#queens?n=1000000&algorithm=min-conflicts&seed=", seed))
              .runs[0]
              .start();
      while (!machine->ended()) machine->advance(unlimited);
    }));
  }
  std::puts(concat("{\"ours\":", exact_number(median(ours)),
                   ",\"swaps\":", exact_number(median(swaps)), '}')
                .c_str());
}

}  // namespace stepback::bench
