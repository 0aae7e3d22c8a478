#include <algorithm>
#include <cmath>

#include "queens/annealing.hpp"
#include "queens/attempt.hpp"
#include "queens/hill_climbing.hpp"
#include "queens/literal.hpp"

using namespace stepback;
using plain::attackers;
using plain::cost_of;

TEST_CASE("min-conflicts moves a conflicted queen to a least-attacked column") {
  for (int seed = 1; seed <= 30; ++seed) {
    const auto machine = spec_of(concat("#queens?algorithm=min-conflicts&max-steps=60&n=", 3 + seed,
                                        "&seed=", seed, seed % 2 == 0 ? "&start=greedy" : ""))
                             .start();
    while (!machine->ended()) {
      const Board before = machine->state().board;
      machine->advance(1);
      const Event& move = machine->state().last;
      int fewest = 1000;
      for (int column = 0; column < std::ssize(before); ++column)
        fewest = std::min(fewest, attackers(before, move.variable, column));
      REQUIRE(attackers(before, move.variable, before[move.variable]) > 0);
      REQUIRE(attackers(before, move.variable, move.value) == fewest);
      REQUIRE(machine->counts().cost == cost_of(machine->state().board));
      std::vector<int> conflicted;
      for (int row = 0; row < std::ssize(before); ++row) {
        if (attackers(machine->state().board, row, machine->state().board[row]) > 0)
          conflicted.push_back(row);
      }
      REQUIRE(std::ranges::equal(conflicted, machine->as<queens::Attempt>()->conflicted_rows()));
    }
  }
}

TEST_CASE("min-conflicts restarts after its limit, then gives up, and never says no-solution") {
  const auto machine = run_link("#queens?algorithm=min-conflicts&n=3&max-steps=10&restarts=2");
  CHECK(machine->state().status == Status::gave_up);
  CHECK(machine->counts().moves == 30);
  CHECK(machine->steps_taken() == 32);
  CHECK(run_link("#queens?algorithm=min-conflicts&n=2")->counts().moves == 1000);
}

TEST_CASE("min-conflicts solves a thousand queens") {
  const auto machine = run_link("#queens?algorithm=min-conflicts&n=1000");
  CHECK(machine->state().status == Status::solved);
  CHECK(cost_of(machine->state().board) == 0);
}

TEST_CASE("annealing judges each proposal by its rise, the temperature and the draw") {
  const auto machine = spec_of("#queens?algorithm=annealing&n=12&decay=0.995&seed=5").start();
  for (double temperature = 10; !machine->ended(); temperature *= 0.995) {
    const Board before = machine->state().board;
    machine->advance(1);
    const Event& event = machine->state().last;
    Board proposed = before;
    proposed[event.variable] = event.value;
    const auto rise = static_cast<double>(cost_of(proposed)) - static_cast<double>(cost_of(before));
    const bool accepted = rise < 0 || machine->as<queens::Annealing>()->verdict().draw <
                                          std::exp(-rise / temperature);
    REQUIRE(proposed != before);
    REQUIRE(machine->state().board == (accepted ? proposed : before));
  }
  CHECK(machine->counts().uphill > 0);
}

TEST_CASE("the steps that a schedule is said to allow are the steps that it takes") {
  CHECK(queens::Schedule{10, 0.001, 0.99}.steps_allowed() == 917);
  for (const double temperature : {0.001, 1.0, 8.0, 100.0}) {
    for (const double threshold : {1.0, 0.125, 0.01, 0.001}) {
      for (const double decay : {0.1, 0.5, 0.9, 0.999}) {
        queens::Annealing hopeless(Board(3, none), 1, {temperature, threshold, decay}, unlimited);
        while (hopeless.status == Status::running) hopeless.step();
        CHECK(hopeless.counters.steps ==
              queens::Schedule{temperature, threshold, decay}.steps_allowed());
      }
    }
  }
}

TEST_CASE("local searches with one seed share their start, and keep hand-placed queens in it") {
  const std::string rest = "&n=9&seed=7&position=2:5,6:1";
  const Board start = spec_of("#queens?algorithm=annealing" + rest).start()->state().board;
  CHECK(start == spec_of("#queens?algorithm=min-conflicts" + rest).start()->state().board);
  CHECK(start[2] == 5);
  CHECK(start[6] == 1);
}

TEST_CASE("a greedy start gives each row in turn a least-attacked column, evenly among ties") {
  std::array<int, 6> second_row{};
  for (int seed = 0; seed < 3000; ++seed) {
    const int n = seed < 100 ? 4 + seed : 6;
    const Board start =
        spec_of(concat("#queens?algorithm=min-conflicts&start=greedy&position=0:0&n=", n,
                       "&seed=", seed))
            .start()
            ->state()
            .board;
    if (seed >= 100) ++second_row[start[1]];
    for (int row = 1; seed < 100 && row < n; ++row) {
      const Board above(start.begin(), start.begin() + row);
      int fewest = n;
      for (int column = 0; column < n; ++column)
        fewest = std::min(fewest, attackers(above, row, column));
      REQUIRE(attackers(above, row, start[row]) == fewest);
    }
  }
  // 725 each is expected, and 100 is over four standard deviations.
  CHECK(second_row[0] + second_row[1] == 0);
  for (int column = 2; column < 6; ++column) CHECK(std::abs(second_row[column] - 725) < 100);
}

TEST_CASE("the independent check sees every kind of attack") {
  CHECK(queens::is_solution({1, 3, 0, 2}));
  for (const Board& board :
       {Board{1, 3, 0, 1}, {0, 2, 4, 1, 4}, {0, 1}, {1, 0}, {1, 3, 0, none}, {1, 3, 0, 4}})
    CHECK(!queens::is_solution(board));
}

TEST_CASE("hill climbing makes a best move, and stops only when it must") {
  for (int seed = 1; seed <= 40; ++seed) {
    const Count sideways = seed % 4;
    const auto machine =
        spec_of(concat("#queens?algorithm=hill-climbing&n=7&seed=", seed, "&sideways=", sideways))
            .start();
    for (Count level_moves = 0; machine->counts().cost > 0;) {
      const Board before = machine->state().board;
      Count best = unlimited;
      for (int square = 0; square < 49; ++square) {
        Board moved = before;
        moved[square / 7] = square % 7;
        if (moved != before) best = std::min(best, cost_of(moved));
      }
      const bool stuck =
          best > cost_of(before) || (best == cost_of(before) && level_moves == sideways);
      REQUIRE(machine->ended() == stuck);
      if (stuck) break;
      machine->advance(1);
      REQUIRE(cost_of(machine->state().board) == best);
      level_moves = best == cost_of(before) ? level_moves + 1 : 0;
    }
  }
  CHECK(run_link("#queens?algorithm=hill-climbing&n=3&restarts=5")->counts().restarts == 5);
  CHECK(run_link("#queens?algorithm=hill-climbing&restarts=200")->state().status == Status::solved);
}
