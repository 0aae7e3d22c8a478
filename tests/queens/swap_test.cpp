#include <map>

#include "queens/annealing.hpp"
#include "queens/literal.hpp"
#include "runs/narration.hpp"

namespace stepback::plain {
namespace {

bool is_permutation(Board board) {
  std::ranges::sort(board);
  return std::ranges::adjacent_find(board) == board.end() && board[0] == 0;
}

TEST_CASE("a swap exchanges two rows' columns, and its cost is that of the board it makes") {
  for (const char* algorithm :
       {"annealing&decay=0.98", "hill-climbing&restarts=3", "first-choice"}) {
    for (int n = 2; n <= 13; ++n) {
      const RunSpec spec = spec_of(concat("#queens?neighbours=swap&max-steps=300&n=", n,
                                          "&seed=", n, "&algorithm=", algorithm));
      for (const auto machine = spec.start(); !machine->ended();) {
        Board expected = machine->state().board;
        const auto& search = *machine->as<queens::LocalSearch>();
        search.for_each_neighbour([&](queens::Neighbour next) {
          Board swapped = expected;
          std::swap(swapped[next.row], swapped[next.partner]);
          if (search.counters.steps % 16 == 0)
            REQUIRE(cost_of(expected) + search.rise_of(next) == cost_of(swapped));
          return true;
        });
        machine->advance(1);
        const Event& event = search.last;
        REQUIRE(is_permutation(search.board));
        REQUIRE(search.counters.cost == cost_of(search.board));
        if (event.action == Action::restart) continue;
        REQUIRE(event.variable != event.partner);
        REQUIRE(
            (expected[event.variable] == event.other && expected[event.partner] == event.value));
        if (event.action == Action::move)
          std::swap(expected[event.variable], expected[event.partner]);
        REQUIRE(search.board == expected);
      }
    }
  }
}

TEST_CASE("every permutation is as likely a start, and every pair of rows as likely a swap") {
  std::map<Board, int> starts;
  std::map<std::pair<int, int>, int> pairs;
  RunSpec spec = spec_of("#queens?n=4&algorithm=annealing&neighbours=swap");
  for (int seed = 0; seed < 4800; ++seed) {
    spec[Key::seed] = seed;
    const auto machine = spec.start();
    ++starts[machine->state().board];
    machine->advance(1);
    const Event& event = machine->state().last;
    if (event.partner != none) ++pairs[std::minmax(event.variable, event.partner)];
  }
  // Each margin is four standard deviations. Two of the starts are solutions already.
  CHECK((starts.size() == 24 && pairs.size() == 6));
  for (const auto& start : starts) CHECK(std::abs(start.second - 200) < 56);
  for (const auto& pair : pairs) CHECK(std::abs(pair.second - 733) < 100);
}

TEST_CASE("swaps start from hand-placed queens, unless two share a column") {
  const std::string link = "#queens?algorithm=hill-climbing&neighbours=swap&position=";
  const Board start = spec_of(link + "2:5,6:1").start()->state().board;
  CHECK((is_permutation(start) && start[2] == 5 && start[6] == 1));
  CHECK(text(refusal([&] { spec_of(link + "2:5,6:5"); })) ==
        "swaps need one queen in each column, but column 5 has two");
  CHECK(text(refusal([&] { spec_of(link + "5:2,5:6&by=columns"); })) ==
        "swaps need one queen in each row, but row 5 has two");
}

TEST_CASE("the sentence of a swap names both queens, and says why no column is shared") {
  for (const char* algorithm : {"annealing", "hill-climbing", "first-choice"}) {
    const RunSpec spec = spec_of(concat("#queens?n=12&neighbours=swap&algorithm=", algorithm));
    CHECK(text(narrate(spec, *spec.start()).text()) == Contains("none is ever shared"));
    const auto machine = run_to(spec, 1);
    const Event& swap = machine->state().last;
    const auto said = text(narrate(spec, *machine).text());
    CHECK(said == Contains(concat("rows ", swap.variable, " and ", swap.partner).c_str()));
    CHECK(said == Contains("none is ever shared"));
  }
}

TEST_CASE("annealing and hill climbing with swaps succeed as often as literal ones") {
  check_same_success(
      "algorithm=annealing&neighbours=swap&temperature=1&decay=0.9", 600, [](Dice& dice) {
        Board board = dice.board(8, true);
        for (int step = 0; cost_of(board) > 0 && std::pow(0.9, step) > 0.001; ++step) {
          const int one = dice.below(8);
          Board next = board;
          std::swap(next[one], next[(one + 1 + dice.below(7)) % 8]);
          const double rise =
              static_cast<double>(cost_of(next)) - static_cast<double>(cost_of(board));
          if (dice.unit() < std::exp(-rise / std::pow(0.9, step))) board = next;
        }
        return cost_of(board) == 0;
      });
  check_same_success("algorithm=hill-climbing&neighbours=swap", 600, [](Dice& dice) {
    for (Board board = dice.board(8, true); cost_of(board) > 0;) {
      const Board best = std::ranges::min(dice.shuffled(neighbours_of(board, true)), {}, cost_of);
      if (cost_of(best) >= cost_of(board)) return false;
      board = best;
    }
    return true;
  });
}

TEST_CASE("each local search counts the boards that its literal form would evaluate") {
  const auto counted = [](const std::string& settings) {
    return run_link("#queens?n=30&algorithm=" + settings)->counts().evaluations;
  };
  CHECK(counted("annealing&step=50") == 1 + 50);
  CHECK(counted("first-choice&step=50") == 1 + 50);
  CHECK(counted("hill-climbing&step=2") == 1 + 3 * 30 * 29);
  CHECK(counted("hill-climbing&neighbours=swap&step=2") == 1 + 3 * 15 * 29);
  CHECK(counted("min-conflicts&step=5") == 1 + 5 * 29);
  CHECK(counted("min-conflicts&max-steps=2&restarts=1") == 2 * (1 + 2 * 29));
  CHECK(counted("min-conflicts&start=greedy&step=0") == 1 + 30 * 30);
  CHECK(counted("beam&population=3&step=2") == 3 + 2 * 3 * 30 * 29);
  CHECK(counted("genetic&population=5&step=37") == 5 + 12);
}

}  // namespace
}  // namespace stepback::plain
