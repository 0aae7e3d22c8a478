#include <set>

#include "core/random.hpp"
#include "sudoku/bands/usable_searches.hpp"
#include "sudoku/examples.hpp"
#include "sudoku/fast.hpp"
#include "sudoku/generator.hpp"
#include "sudoku/propagation.hpp"
#include "support.hpp"

using namespace stepback;

namespace {

sudoku::Grid generated(int size, sudoku::Level level, int seed) {
  return *sudoku::Generator(size, level, seed).work([] { return false; });
}

sudoku::FastSolver judged(const sudoku::Grid& puzzle, Count budget = unlimited) {
  sudoku::FastSolver solver(puzzle, budget);
  solver.work([] { return false; });
  return solver;
}

// Up to two, by the plainest method.
int solutions_of(sudoku::Grid& grid) {
  const std::vector<Mask> seen = values_seen(grid);
  int cell = none;
  for (int other = 0; other < std::ssize(seen); ++other) {
    if (grid.cells[other] == none && (cell == none || size_of(seen[other]) > size_of(seen[cell])))
      cell = other;
  }
  if (cell == none) return 1;
  int found = 0;
  for (const int value : members(first_bits(grid.size()) & ~seen[cell])) {
    grid.cells[cell] = value;
    if (found < 2) found += solutions_of(grid);
  }
  grid.cells[cell] = none;
  return std::min(found, 2);
}

bool completes(const sudoku::Grid& puzzle, const Board& solution) {
  for (std::size_t cell = 0; cell < solution.size(); ++cell) {
    if (solution[cell] == none ||
        (puzzle.cells[cell] != none && puzzle.cells[cell] != solution[cell]))
      return false;
  }
  return !sudoku::describe_clash({puzzle.box, solution});
}

// A proper puzzle with a few cells erased or changed, so that every verdict comes up.
sudoku::Grid damaged(sudoku::Grid grid, Random& random) {
  for (int changes = random.below(4); changes > 0; --changes) {
    const int cell = random.below(static_cast<int>(grid.cells.size()));
    const int value = random.below(grid.size());
    grid.cells[cell] = has(values_seen(grid)[cell], value) ? none : value;
  }
  return grid;
}

sudoku::Technique hardest_technique(const sudoku::Grid& puzzle) {
  auto hardest = sudoku::Technique::naked_single;
  for (sudoku::Propagation solver(puzzle, unlimited); solver.status == Status::running;) {
    solver.step();
    hardest = std::max(hardest, solver.reason().technique);
  }
  return hardest;
}

}  // namespace

TEST_CASE("both engines of the fast solver, and propagation, agree with a plain count") {
  Random random(5);
  std::array<int, 3> seen{};
  for (int round = 0; round < 160; ++round) {
    sudoku::Grid puzzle =
        damaged(generated(round % 4 == 0 ? 4 : 9,
                          round % 4 == 0 ? sudoku::Level::easy : sudoku::Level::hard, round / 16),
                random);
    CAPTURE(sudoku::to_line(puzzle.cells));
    const int expected = solutions_of(puzzle);
    ++seen[expected];
    // With a budget of one step the bitboards may not guess, so the learning search takes over.
    sudoku::FastSolver learning = judged(puzzle, 1);
    learning.allow_more(1'000'000);
    while (!learning.work([] { return true; })) {
    }
    for (const sudoku::FastSolver& solver : {judged(puzzle), learning}) {
      CHECK((solver.settled() && std::ssize(solver.solutions()) == expected));
      for (const Board& solution : solver.solutions()) CHECK(completes(puzzle, solution));
      if (expected == 2) CHECK(solver.solutions()[0] != solver.solutions()[1]);
    }
    const auto machine =
        run_link("#sudoku?algorithm=propagation&puzzle=" + sudoku::to_line(puzzle.cells));
    CHECK(machine->state().status == (expected == 0 ? Status::no_solution : Status::solved));
    if (expected > 0) CHECK(completes(puzzle, machine->state().board));
  }
  CHECK(std::ranges::min(seen) >= 10);
}

TEST_CASE("every build of the band search agrees with a plain count, and takes the same steps") {
  Random random(7);
  std::array<int, 3> seen{};
  Count backtracks = 0;
  std::vector<sudoku::Grid> proper(10);
  for (int seed = 0; seed < 10; ++seed) proper[seed] = generated(9, sudoku::Level::hard, seed);
  for (int round = 0; round < 600; ++round) {
    sudoku::Grid puzzle = round == 0 ? sudoku::Grid() : damaged(proper[round % 10], random);
    CAPTURE(sudoku::to_line(puzzle.cells));
    const int expected = solutions_of(puzzle);
    ++seen[expected];
    sudoku::NineByNine givens{};
    std::ranges::copy(puzzle.cells, givens.cells);
    const sudoku::BandResult plain = sudoku::search_bands_anywhere(givens, unlimited);
    backtracks += plain.backtracks;
    for (sudoku::BandSearch* search : sudoku::usable_band_searches()) {
      const sudoku::BandResult result = search(givens, unlimited);
      CHECK((result.settled && result.found == expected));
      CHECK((result.guesses == plain.guesses && result.backtracks == plain.backtracks));
      std::set<Board> solutions;
      for (const auto& [cells] : std::span(result.solutions, result.found))
        solutions.emplace(cells, cells + 81);
      CHECK(std::ssize(solutions) == expected);
      for (const Board& solution : solutions) CHECK(completes(puzzle, solution));
    }
  }
  CHECK(std::ranges::min(seen) >= 50);
  CHECK(backtracks > 200);
}

TEST_CASE("a spent budget is gave-up, and the search goes on from there") {
  sudoku::FastSolver solver = judged(sudoku::Grid::blank(5), 20);
  CHECK((solver.status() == Status::gave_up && !solver.unique()));
  solver.allow_more(1'000'000);
  solver.work([] { return false; });
  CHECK((solver.unique() == false && completes(solver.puzzle(), solver.solutions().at(1))));
}

TEST_CASE("no deduction on a proper puzzle ever contradicts its solution") {
  int locked = 0;
  for (int seed = 0; seed < 30; ++seed) {
    const sudoku::Grid puzzle = generated(9, sudoku::Level::hard, seed);
    const Board solution = judged(puzzle).solutions().at(0);
    sudoku::Propagation solver(puzzle, unlimited);
    while (solver.next().technique != sudoku::Technique::guess) {
      locked += solver.step().action == Action::revise ? 1 : 0;
      for (int cell = 0; cell < 81; ++cell) {
        REQUIRE((solver.board[cell] == none ? has(solver.candidates(cell), solution[cell])
                                            : solver.board[cell] == solution[cell]));
      }
    }
  }
  CHECK(locked > 30);
}

TEST_CASE("generated puzzles have one solution, and need what their level says") {
  using enum sudoku::Level;
  using sudoku::Technique;
  for (const auto& [size, level] :
       {std::pair{4, easy}, {9, easy}, {9, medium}, {9, hard}, {16, medium}}) {
    const sudoku::Grid puzzle = generated(size, level, 3);
    const Technique hardest = hardest_technique(puzzle);
    CHECK(judged(puzzle).unique() == true);
    CHECK((hardest == Technique::naked_single ? easy
           : hardest == Technique::guess      ? hard
                                              : medium) == level);
  }
  CHECK(sudoku::to_line(generated(9, hard, 1).cells) ==
        "......4......3....3...5.72.7.3.4.5....2....4.1..2.7.......7.6.42.....87..4.58...3");
  CHECK(sudoku::Generator(4, hard, 1).level() == easy);
  CHECK(text(refusal([] { generated(25, hard, 1); })) == Contains("size 4, 9 or 16"));
}

TEST_CASE("each built-in puzzle makes its point") {
  const auto grid = [](std::string_view name) {
    return std::ranges::find(sudoku::examples(), name, &sudoku::Example::name)->grid;
  };
  const auto placements = [&](std::string_view name, std::string_view algorithm) {
    return run_link(concat("#sudoku?algorithm=", algorithm,
                           "&puzzle=", sudoku::to_line(grid(name).cells)))
        ->counts()
        .placements;
  };
  CHECK(hardest_technique(grid("singles")) <= sudoku::Technique::hidden_single);
  CHECK(hardest_technique(grid("locked")) == sudoku::Technique::locked_candidates);
  CHECK(hardest_technique(grid("guesses")) == sudoku::Technique::guess);
  CHECK(placements("order", "forward-next-cell") > 1000 * placements("order", "mrv"));
  CHECK(judged(grid("impossible")).status() == Status::no_solution);
  CHECK(placements("large", "mrv") < 400);
  for (const char* name : {"singles", "locked", "guesses", "order", "large"})
    CHECK(judged(grid(name)).unique() == true);

  sudoku::Grid two = grid("two");
  const std::vector<Board> both = judged(two).solutions();
  const auto cell = std::ranges::mismatch(both.at(0), both.at(1)).in1 - both[0].begin();
  int total = 0;
  for (const int value : members(first_bits(9) & ~values_seen(two)[cell])) {
    two.cells[cell] = value;
    total += solutions_of(two);
  }
  CHECK(total == 2);
}
