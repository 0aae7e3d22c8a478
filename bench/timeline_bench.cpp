#include <array>
#include <stdexcept>

#include "app/workbench/player.hpp"
#include "bench.hpp"
#include "core/random.hpp"
#include "problems/table.hpp"

namespace stepback::bench {
namespace {

// The function that a student would write, with constant-time checks.
struct PlainBacktracking {
  int n;
  Count tries = 0;
  std::array<bool, 64> column{};
  std::array<bool, 128> falling{};
  std::array<bool, 128> rising{};

  bool solve(int row) {
    if (row == n) return true;
    for (int c = 0; c < n; ++c) {
      ++tries;
      if (column[c] || falling[c - row + n] || rising[c + row]) continue;
      column[c] = falling[c - row + n] = rising[c + row] = true;
      if (solve(row + 1)) return true;
      column[c] = falling[c - row + n] = rising[c + row] = false;
    }
    return false;
  }
};

void go(Player& player, Goal goal) {
  player.seek(goal);
  player.tick(0, [] { return false; });
}

void seek_in(const std::string& link, int steps, std::string_view remark = "") {
  Player player;
  player.load(read_run_link(link).runs);
  std::size_t most_bytes = 0;
  for (int part = 1; part <= 1000; ++part) {
    go(player, Goal::step(steps / 1000 * part));
    most_bytes = std::max(most_bytes, player.first().timeline.bytes());
  }
  if (player.horizon() < static_cast<Count>(steps)) throw std::logic_error("the run was too short");
  Random random(1);
  std::vector<double> times(200);
  for (double& time : times)
    time = 1000 * seconds_for([&] { go(player, Goal::step(random.below(steps))); });
  report(player.first().spec.problem().name, remark, ' ', player.first().spec.algorithm->name, ", ",
         grouped(player.horizon()), " steps: seek median ", number(median(times)),
         " ms, worst of 200 ", number(std::ranges::max(times)),
         " ms (target 50); timeline at most ", number(static_cast<double>(most_bytes) / 1e6),
         " MB (target 64)");
}

}  // namespace

void backtracking() {
  std::vector<double> ratios;
  std::vector<double> times;
  for (int round = 0; round < 7; ++round) {
    PlainBacktracking plain{22};
    Player player;
    player.load(read_run_link("#queens?n=22").runs);
    const double plain_time = seconds_for([&] { plain.solve(0); });
    times.push_back(seconds_for([&] { go(player, {}); }));
    if (plain.tries != player.first().machine().counts().tries)
      throw std::logic_error("the tries differ");
    ratios.push_back(plain_time / times.back());
  }
  report("backtracking, N = 22, with timeline and tree: ", number(median(times)), " s, ",
         number(median(ratios)), "x the speed of plain recursion (target 0.33x)");
}

void seeking() {
  const std::string impossible =
      ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
  for (const std::string& link :
       {std::string("#queens?n=40"), std::string("#queens?n=40&algorithm=forward-checking"),
        std::string("#queens?n=20&all=1&algorithm=arc-consistency"),
        "#sudoku?algorithm=forward-checking&puzzle=" + impossible}) {
    seek_in(link, 100'000'000);
  }
}

void seeking_populations() {
  // Three queens have no solution, and 64 are too many for these.
  const std::string largest = "#queens?population=1000&generations=1000000000&algorithm=";
  seek_in(largest + "genetic&n=64", 10'000'000, " of 64, 1,000 boards,");
  seek_in(largest + "beam&n=3", 100'000, " of 3, 1,000 boards,");
}

void seeking_models() {
  struct Run {
    int vertices;
    const char* algorithm;
    int steps;
  };
  for (const auto [vertices, algorithm, steps] :
       {Run{500, "backjumping", 100'000'000},
        Run{500, "forward-checking&variables=mrv", 100'000'000},
        Run{500, "arc-consistency&variables=mrv", 100'000'000},
        Run{500, "min-conflicts", 30'000'000},
        Run{500, "hill-climbing&sideways=100&restarts=1000000", 1'000'000},
        Run{500, "annealing&threshold=0.000001&decay=0.999999", 10'000'000},
        Run{5000, "forward-checking&variables=mrv", 10'000'000}}) {
    // With seven edges for each vertex, none of these finds five colours enough.
    std::string link =
        concat("#model?colours=5&max-steps=", steps, "&algorithm=", algorithm, "&text=");
    Random random(1);
    for (int edge = 0; edge < 7 * vertices; ++edge) {
      const int one = random.below(vertices);
      link += concat(one, ',', (one + 1 + random.below(vertices - 1)) % vertices, "%0A");
    }
    seek_in(link, steps, concat(" of ", vertices, " variables,"));
  }
}

}  // namespace stepback::bench
