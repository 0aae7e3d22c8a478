#include <set>

#include "queens/literal.hpp"
#include "runs/narration.hpp"

namespace stepback::plain {
namespace {

TEST_CASE(
    "first-choice takes the first neighbour that will do, and is stuck once it has tried all") {
  int restarts = 0;
  for (int seed = 0; seed < 24; ++seed) {
    const bool swaps = seed % 2 == 1;
    const int sideways = seed % 3;
    const auto machine = spec_of(concat("#queens?n=6&algorithm=first-choice&restarts=2&seed=", seed,
                                        "&sideways=", sideways, swaps ? "&neighbours=swap" : ""))
                             .start();
    const std::size_t neighbours = swaps ? 15 : 30;
    std::set<Board> refused;
    for (int level_moves = 0; !machine->ended();) {
      const Board before = machine->state().board;
      machine->advance(1);
      const Event& event = machine->state().last;
      REQUIRE((event.action == Action::restart) == (refused.size() == neighbours));
      if (event.action == Action::restart) {
        ++restarts;
        refused.clear();
        level_moves = 0;
        continue;
      }
      Board drawn = before;
      drawn[event.variable] = event.value;
      if (swaps) drawn[event.partner] = event.other;
      const bool level = cost_of(drawn) == cost_of(before);
      const bool taken = cost_of(drawn) < cost_of(before) || (level && level_moves < sideways);
      REQUIRE((drawn != before && refused.insert(drawn).second));
      REQUIRE(machine->state().board == (taken ? drawn : before));
      if (!taken) continue;
      refused.clear();
      level_moves = level ? level_moves + 1 : 0;
    }
    if (machine->state().status == Status::gave_up)
      CHECK((refused.size() == neighbours && machine->counts().restarts == 2));
  }
  CHECK(restarts > 10);
}

TEST_CASE("first-choice tells a local minimum from a plateau") {
  for (const auto& [board, level] :
       {std::pair{Board{0, 5, 1, 4, 6, 3, 7, 2}, false}, {Board{0, 2, 3, 1}, true}}) {
    REQUIRE(cost_of(std::ranges::min(neighbours_of(board, false), {}, cost_of)) ==
            cost_of(board) + (level ? 0 : 1));
    std::string link = concat(
        "#queens?algorithm=first-choice&restarts=0&sideways=0&n=", board.size(), "&position=");
    for (int row = 0; row < std::ssize(board); ++row)
      link += concat(row == 0 ? "" : ",", row, ':', board[row]);
    CHECK(text(explain_ending(spec_of(link), *run_link(link)).text()) ==
          Contains(level ? "plateau" : "local minimum"));
  }
}

TEST_CASE("first-choice succeeds as often as a literal one, and by default mostly") {
  for (const bool swaps : {false, true}) {
    const int sideways = swaps ? 0 : 10;
    check_same_success(concat("algorithm=first-choice&restarts=0&sideways=", sideways,
                              swaps ? "&neighbours=swap" : ""),
                       500, [&](Dice& dice) {
                         Board board = dice.board(8, swaps);
                         for (int level_moves = 0; cost_of(board) > 0;) {
                           const std::vector<Board> drawn =
                               dice.shuffled(neighbours_of(board, swaps));
                           const Count cost = cost_of(board);
                           const auto first = std::ranges::find_if(drawn, [&](const Board& next) {
                             return cost_of(next) < cost + (level_moves < sideways ? 1 : 0);
                           });
                           if (first == drawn.end()) return false;
                           level_moves = cost_of(*first) == cost ? level_moves + 1 : 0;
                           board = *first;
                         }
                         return true;
                       });
  }
  check_mostly_solved("algorithm=first-choice", 20);
}

}  // namespace
}  // namespace stepback::plain
