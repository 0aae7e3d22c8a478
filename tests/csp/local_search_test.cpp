#include <map>

#include "csp/annealing.hpp"
#include "csp/hill_climbing.hpp"
#include "csp/min_conflicts.hpp"
#include "csp/solving.hpp"
#include "queens/annealing.hpp"
#include "queens/hill_climbing.hpp"
#include "queens/min_conflicts.hpp"

namespace stepback::csp::solving {
namespace {

constexpr Schedule quick_cooling{2, 0.05, 0.98};

Count cost_with(const LocalSearch& solver, int variable, int value) {
  Board board = solver.board;
  board[variable] = value;
  return broken_on(solver.model(), board).size();
}

void check_bookkeeping(const LocalSearch& solver) {
  const Model& model = solver.model();
  const std::vector<int> broken = broken_on(model, solver.board);
  REQUIRE(solver.broken_constraints() == broken);
  REQUIRE(solver.counters.cost == broken.size());
  REQUIRE((solver.status == Status::solved) == broken.empty());
  for (const auto [variable, value] : solver.start().assigned) {
    REQUIRE(solver.board[variable] == value);
  }
  std::vector<int> conflicted;
  for (int variable = 0; variable < model.size(); ++variable) {
    const Mask allowed = model.variables[variable].allowed;
    REQUIRE(has(allowed, solver.board[variable]));
    const int own = solver.conflicts(variable, solver.board[variable]);
    if (own > 0 && solver.can_move(variable)) conflicted.push_back(variable);
    for (const int value : members(allowed)) {
      REQUIRE(solver.conflicts(variable, value) - own ==
              static_cast<int>(cost_with(solver, variable, value) - broken.size()));
    }
  }
  REQUIRE(std::ranges::equal(solver.conflicted_variables(), conflicted));
}

// `check` sees a copy from before each step, and the solver after it.
template <class Solver>
void follow(Solver solver, const auto& check) {
  if (solver.emptied() != none) {
    REQUIRE(solver.status == Status::no_solution);
    return;
  }
  check_bookkeeping(solver);
  while (solver.status == Status::running) {
    const Solver before = solver;
    solver.step();
    check_bookkeeping(solver);
    REQUIRE(Solver(before).step() == solver.last);
    if (solver.last.action != Action::restart) check(before, solver);
  }
}

Count checks_of_weighing(const Model& model, int variable) {
  return size_of(model.variables[variable].allowed) * model.variables[variable].constraints.size();
}

}  // namespace

TEST_CASE("local search on random models keeps true counts, and makes the moves that it should") {
  Random random(8);
  Count moves = 0;
  for (int seed = 0; seed < 400; ++seed) {
    const std::string text = random_model(random);
    CAPTURE(text);
    const Shared start = random_start(text, random);
    const Model& model = *start->model;
    const Opening opening = seed % 2 == 0 ? Opening::random : Opening::greedy;
    follow(MinConflicts(start, seed, opening, 5, 2), [&](const auto& before, const auto& after) {
      const int variable = after.last.variable;
      REQUIRE(std::ranges::count(before.conflicted_variables(), variable) == 1);
      for (const int value : members(model.variables[variable].allowed)) {
        const bool is_safest = std::ranges::count(before.safest_values(variable), value) == 1;
        REQUIRE(cost_with(before, variable, value) >= after.counters.cost);
        REQUIRE((cost_with(before, variable, value) == after.counters.cost) == is_safest);
      }
      REQUIRE(after.counters.checks - before.counters.checks ==
              checks_of_weighing(model, variable));
      ++moves;
    });
    follow(HillClimbing(start, seed, 2, 2, 15), [&](const auto& before, const auto& after) {
      int ties = 0;
      Count checks = 0;
      for (const int variable : before.movable()) {
        checks += checks_of_weighing(model, variable);
        for (const int value :
             members(model.variables[variable].allowed & ~bit(before.board[variable]))) {
          const Count cost = cost_with(before, variable, value);
          REQUIRE(cost == before.counters.cost + before.rise_of(variable, value));
          REQUIRE(cost >= after.counters.cost);
          ties += cost == after.counters.cost ? 1 : 0;
        }
      }
      REQUIRE(after.behind().ties == ties);
      REQUIRE(after.counters.checks - before.counters.checks == checks);
    });
    follow(Annealing(start, seed, quick_cooling, 15), [&](const auto& before, const auto& after) {
      const Event& event = after.last;
      REQUIRE(event.value != event.other);
      REQUIRE(before.counters.cost + after.verdict().rise ==
              cost_with(before, event.variable, event.value));
      REQUIRE(after.counters.checks - before.counters.checks ==
              2 * model.variables[event.variable].constraints.size());
    });
  }
  CHECK(moves > 500);
}

TEST_CASE("min-conflicts favours none of the values that tie") {
  // X is free to be 2, which another variable holds, or 3 or 4, which none does.
  const Shared start = shared("A: {1}\nB, X: 1..4\nB = 2\nX != A");
  std::map<int, int> chosen;
  for (int seed = 0; seed < 1500; ++seed) {
    ++chosen[MinConflicts(start, seed, Opening::greedy, 10, 0).board[2]];
  }
  CHECK(chosen.size() == 3);
  for (const auto& [value, count] : chosen) CHECK(std::abs(count - 500) < 70);
}

TEST_CASE("local search gives up at once when what is broken cannot move") {
  const Shared start = shared("A, B: {1}\nC: 1..3\nA != B");
  CHECK(MinConflicts(start, 1, Opening::random, 100, 3).status == Status::gave_up);
  CHECK(HillClimbing(start, 1, 100, 3, 100).status == Status::gave_up);
  Annealing annealing(start, 1, quick_cooling, 100);
  annealing.turn(Dial::threshold, 0.001);
  CHECK(annealing.status == Status::gave_up);
  CHECK(annealing.cannot_move());
}

TEST_CASE("queens as a model make the moves of the tuned local searches, seed for seed") {
  const auto check_alike = [](const auto& ours, const auto& tuned) {
    REQUIRE(ours.board == tuned.board);
    REQUIRE(steps_of(ours) == steps_of(tuned));
    REQUIRE(hash_at_end(ours) == hash_at_end(tuned));
    REQUIRE(finished(ours).status == finished(tuned).status);
  };
  for (const int n : {3, 6, 8, 20}) {
    const Shared start = shared(queens_model(n));
    const Board empty(n, none);
    for (int seed = 1; seed <= 12; ++seed) {
      CAPTURE(n);
      CAPTURE(seed);
      check_alike(MinConflicts(start, seed, Opening::random, 30, 2),
                  queens::MinConflicts(empty, seed, queens::Start::random, 30, 2));
      check_alike(MinConflicts(start, seed, Opening::greedy, 30, 2),
                  queens::MinConflicts(empty, seed, queens::Start::greedy, 30, 2));
      check_alike(HillClimbing(start, seed, 3, 2, 60),
                  queens::HillClimbing(empty, seed, {queens::Neighbours::move, 3, 2, 60}));
      check_alike(Annealing(start, seed, quick_cooling, 1000),
                  queens::Annealing(empty, seed, quick_cooling, 1000));
    }
  }
}

TEST_CASE("the local searches of models keep their hashes") {
  const Shared start = shared("exams");
  CHECK(hash_at_end(MinConflicts(start, 7, Opening::random, 20, 3)) == "1ba9d651ef2ba122");
  CHECK(hash_at_end(MinConflicts(start, 7, Opening::greedy, 20, 3)) == "e5eb8e69f35d830a");
  CHECK(hash_at_end(HillClimbing(start, 7, 2, 3, 100)) == "97af5144e4c4e406");
  CHECK(hash_at_end(Annealing(start, 7, quick_cooling, 1000)) == "63e897df58bc5e2b");
}

}  // namespace stepback::csp::solving
