#include "queens/population/genetic.hpp"

#include <nlohmann/json.hpp>

#include "queens/literal.hpp"
#include "runs/narration.hpp"
#include "runs/report.hpp"

namespace stepback::plain {
namespace {

const std::string textbook_run = "#queens?algorithm=genetic&founders=textbook&population=4";

TEST_CASE("the textbook's boards have its fitnesses, and its chances of being parents") {
  RunSpec spec = spec_of(textbook_run);
  const Json start = report(spec, *spec.start());
  CHECK(start["boards"][0] == Json{1, 3, 6, 3, 7, 4, 4, 1});
  CHECK(start["fitnesses"] == Json{24, 23, 20, 11});
  CHECK((start["best_fitness"] == 24 && start["mean_fitness"] == 19.5));
  // Of the 48 comparisons of a digit between two boards, 7 agree.
  CHECK(start["diversity"].get<double>() == doctest::Approx(100.0 * 41 / 48));

  std::array<int, 4> drawn{};
  std::array<int, 9> cuts{};
  for (int seed = 0; seed < 3900; ++seed) {
    spec[Key::seed] = seed;
    const auto machine = run_to(spec, 2);
    const Mating& mating = machine->as<queens::Genetic>()->mating();
    for (const Mating::Parent& parent : mating.parents) ++drawn[parent.index];
    ++cuts.at(mating.cut);
  }
  // Each margin is four standard deviations.
  for (int index = 0; index < 4; ++index)
    CHECK(std::abs(drawn[index] - 100 * start["fitnesses"][index].get<int>()) < 165);
  CHECK(cuts[0] == 0);
  for (int cut = 1; cut <= 8; ++cut) CHECK(std::abs(cuts[cut] - 487) < 84);
}

TEST_CASE("the textbook's first child is told as the textbook tells it") {
  const RunSpec spec = spec_of(textbook_run + "&seed=35");
  const auto said = [&](Count step) { return text(narrate(spec, *run_to(spec, step)).text()); };
  CHECK(said(1) == Contains("32752411 of fitness 23 (29%), and 24748552 of fitness 24 (31%)"));
  CHECK(said(2) == Contains("327 from the first parent and 48552 from the second make 32748552"));
  CHECK(said(3) == Contains("no mutation. Child 1 of 4 has fitness 23."));
  CHECK(text(refusal([] { spec_of(textbook_run + "&n=9"); })) == Contains("have 8 queens, not 9"));
}

TEST_CASE("each child is two parents cut and joined, with at most one queen moved") {
  for (const auto& [n, rate] : {std::pair{2, 0.5}, {3, 0.0}, {12, 0.3}, {64, 1.0}}) {
    const auto machine =
        spec_of(concat("#queens?algorithm=genetic&population=5&generations=40&n=", n,
                       "&mutation=", exact_number(rate)))
            .start();
    const auto& search = *machine->as<queens::Genetic>();
    const Mating& mating = search.mating();
    int mutations = 0;
    while (!machine->ended()) {
      const Population parents = search.population();
      std::vector<Board> children;
      while (children.size() < 5) {
        machine->advance(2);
        Board child = parents.board(mating.parents[1].index);
        std::copy_n(parents.values(mating.parents[0].index).begin(), mating.cut, child.begin());
        REQUIRE(mating.child == child);
        machine->advance(1);
        const bool mutated = mating.child != child;
        REQUIRE(mutated == (mating.draw < rate));
        if (mutated) child[mating.lost.variable] = mating.child[mating.lost.variable];
        REQUIRE(mating.child == child);
        mutations += mutated ? 1 : 0;
        children.push_back(child);
      }
      for (int index = 0; index < 5; ++index)
        REQUIRE(search.population().board(index) == children[index]);
      REQUIRE(search.counters.cost == cost_of(std::ranges::min(children, {}, cost_of)));
    }
    CHECK((search.status == Status::gave_up && search.counters.steps == 3 * 5 * 40));
    CHECK(std::abs(mutations - 200 * rate) <= 4 * std::sqrt(200 * rate * (1 - rate)));
  }
}

TEST_CASE("a population with no mutation ends alike, and is told so") {
  const RunSpec spec = spec_of(textbook_run + "&mutation=0&generations=100");
  CHECK(text(explain_ending(spec, *run_to(spec)).text()) ==
        Contains("all its boards are the same. Raise the mutation rate"));
}

TEST_CASE("the genetic algorithm succeeds as often as a literal one, and by default mostly") {
  for (const bool crosses : {true, false}) {
    check_same_success(concat("algorithm=genetic&n=5&population=12&generations=15&mutation=0.3",
                              crosses ? "" : "&crossover=none"),
                       800, [&](Dice& dice) {
                         std::vector<Board> boards(12);
                         for (Board& board : boards) board = dice.board(5, false);
                         for (int generation = 0;; ++generation) {
                           std::vector<double> fitnesses;
                           fitnesses.reserve(boards.size());
                           for (const Board& board : boards)
                             fitnesses.push_back(10 - static_cast<double>(cost_of(board)));
                           if (std::ranges::max(fitnesses) == 10 || generation == 15)
                             return std::ranges::max(fitnesses) == 10;
                           const std::vector<Board> parents = boards;
                           for (Board& child : boards) {
                             child = parents[dice.weighted(fitnesses)];
                             const Board& second = parents[dice.weighted(fitnesses)];
                             for (int row = 1 + dice.below(5); crosses && row < 5; ++row)
                               child[row] = second[row];
                             int& column = child[dice.below(5)];
                             if (dice.unit() < 0.3) column = (column + 1 + dice.below(4)) % 5;
                           }
                         }
                       });
  }
  check_mostly_solved("algorithm=genetic", 10);
}

}  // namespace
}  // namespace stepback::plain
