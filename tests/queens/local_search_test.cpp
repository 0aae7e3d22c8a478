#include <algorithm>
#include <cmath>

#include "queens/annealing.hpp"
#include "support.hpp"

using namespace stepback;

namespace {

int attackers(const Board& board, int row, int column) {
  int count = 0;
  for (int other = 0; other < std::ssize(board); ++other) {
    const int across = std::abs(board[other] - column);
    if (other != row && (across == 0 || across == std::abs(other - row))) ++count;
  }
  return count;
}

Count cost_of(const Board& board) {
  Count twice = 0;
  for (int row = 0; row < std::ssize(board); ++row) twice += attackers(board, row, board[row]);
  return twice / 2;
}

}  // namespace

TEST_CASE("min-conflicts moves a conflicted queen to a least-attacked column") {
  for (int seed = 1; seed <= 30; ++seed) {
    const auto machine =
        spec_of(concat("#queens?algorithm=min-conflicts&max-steps=60&n=", 3 + seed, "&seed=", seed))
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
