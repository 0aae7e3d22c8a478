#include "queens/population/beam.hpp"

#include <map>
#include <set>
#include <utility>

#include "queens/literal.hpp"

namespace stepback::plain {
namespace {

void take_generation(Machine& machine) {
  for (const Count step = machine.steps_taken(); machine.steps_taken() == step;) machine.advance(1);
}

TEST_CASE("beam search keeps the best of all its boards' neighbours, each with its parent") {
  for (const auto& [n, size] : {std::pair{2, 3}, {3, 1}, {6, 7}, {9, 40}}) {
    const auto machine =
        spec_of(concat("#queens?algorithm=beam&generations=8&n=", n, "&population=", size)).start();
    const auto& beam = *machine->as<queens::Beam>();
    while (!machine->ended()) {
      const Population before = beam.population();
      std::multiset<Count> offered;
      for (int index = 0; index < size; ++index) {
        for (const Board& next : neighbours_of(before.board(index), false))
          offered.insert(cost_of(next));
      }
      take_generation(*machine);
      const Population& kept = beam.population();
      REQUIRE(kept.size() == size);
      std::multiset<Count> costs;
      std::set<std::pair<int, Board>> children;
      for (int index = 0; index < size; ++index) {
        const auto [cost, parent, founder] = kept[index];
        REQUIRE(std::ranges::count(neighbours_of(before.board(parent), false), kept.board(index)) ==
                1);
        REQUIRE(beam.parents().board(parent) == before.board(parent));
        REQUIRE(founder == before[parent].founder);
        REQUIRE(std::cmp_equal(cost, cost_of(kept.board(index))));
        REQUIRE(children.emplace(parent, kept.board(index)).second);
        costs.insert(cost);
      }
      REQUIRE(std::equal(costs.begin(), costs.end(), offered.begin()));
      REQUIRE((beam.counters.cost == *costs.begin() && cost_of(beam.board) == *costs.begin()));
    }
  }
}

TEST_CASE("a beam draws evenly among ties, and the stochastic form by a tenth for each pair") {
  const Board start{0, 0, 0, 0};
  for (const bool by_chance : {false, true}) {
    RunSpec spec =
        spec_of(concat("#queens?n=4&algorithm=beam&population=1&position=0:0,1:0,2:0,3:0",
                       by_chance ? "&selection=stochastic" : ""));
    constexpr int runs = 3000;
    std::map<Board, int> drawn;
    for (int seed = 0; seed < runs; ++seed) {
      spec[Key::seed] = seed;
      ++drawn[run_to(spec, 1)->state().board];
    }
    const std::vector<Board> all = neighbours_of(start, false);
    const Count least = cost_of(std::ranges::min(all, {}, cost_of));
    const auto weight = [&](const Board& board) {
      return std::pow(by_chance ? 0.1 : 0, static_cast<double>(cost_of(board) - least));
    };
    double total = 0;
    for (const Board& board : all) total += weight(board);
    REQUIRE(total > 1);
    for (const Board& board : all) {
      const double expected = runs * weight(board) / total;
      CHECK(std::abs(drawn[board] - expected) <= 4 * std::sqrt(expected));
    }
  }
}

TEST_CASE("a beam's long step is prepared in slices, which change nothing") {
  const auto machine = spec_of("#queens?n=64&algorithm=beam&population=1000").start();
  const std::string hash = machine->hash();
  machine->advance(1);
  CHECK((machine->steps_taken() == 0 && machine->hash() == hash));
  const auto copy = machine->clone();
  take_generation(*machine);
  take_generation(*copy);
  CHECK((copy->hash() == machine->hash() && copy->hash() != hash));
}

TEST_CASE("beam search succeeds as often as a literal one, and by default mostly") {
  for (const bool by_chance : {false, true}) {
    const std::string algorithm =
        concat("algorithm=beam", by_chance ? "&selection=stochastic" : "");
    check_same_success(algorithm + "&n=7&population=3&generations=3", 400, [&](Dice& dice) {
      std::vector boards{dice.board(7, false), dice.board(7, false), dice.board(7, false)};
      for (int generation = 0; generation < 3; ++generation) {
        std::vector<std::pair<Count, Board>> all;
        for (const Board& board : boards) {
          for (const Board& next : neighbours_of(board, false))
            all.emplace_back(cost_of(next), next);
        }
        all = dice.shuffled(std::move(all));
        std::ranges::stable_sort(all, {}, &std::pair<Count, Board>::first);
        if (all[0].first == 0) return true;
        std::vector<double> weights;
        weights.reserve(all.size());
        for (const auto& each : all)
          weights.push_back(std::pow(0.1, static_cast<double>(each.first)));
        for (int index = 0; index < 3; ++index)
          boards[index] = all[by_chance ? dice.weighted(weights) : index].second;
      }
      return false;
    });
    check_mostly_solved(algorithm, 20);
  }
}

}  // namespace
}  // namespace stepback::plain
