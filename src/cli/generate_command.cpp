#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "core/input_error.hpp"
#include "problems/sudoku/instance.hpp"
#include "problems/sudoku/problem.hpp"
#include "runs/link.hpp"
#include "runs/report.hpp"
#include "sudoku/generator.hpp"

namespace stepback::cli {

ExitStatus generate_command(const Arguments& arguments) {
  using sudoku::level_names;
  const std::string level = arguments.text("level", "medium");
  const auto index = std::ranges::find(level_names, level) - level_names.begin();
  if (index == std::ssize(level_names))
    refuse("level must be easy, medium or hard, not ", quote(level));
  const Count size = arguments.whole("size", 9, 4, 25);
  const Count count = arguments.whole("count", 1, 1, largest_whole);
  const Count seed = arguments.seed();
  sudoku::Generator generator(static_cast<int>(size), static_cast<sudoku::Level>(index), seed);
  const std::string_view made_level = level_names[static_cast<std::size_t>(generator.level())];
  if (arguments.has("level") && made_level != level)
    complain(concat("a 4×4 puzzle is too small to be ", level, ", so these are ", made_level));
  // Standard output holds only puzzles, so that it can be piped to any solver.
  if (!arguments.has("seed") && !arguments.has("json")) complain(concat("the seed is ", seed));

  const RunSpec usual = RunSpec::of(sudoku::problem());
  for (Count made = 0; made < count;) {
    stop_if_interrupted();
    const auto puzzle = generator.work([] { return true; });
    if (!puzzle) continue;
    ++made;
    const std::string line = sudoku::to_line(puzzle->cells);
    print_line(!arguments.has("json")
                   ? line
                   : dumped({{"puzzle", line},
                             {"size", size},
                             {"level", made_level},
                             {"givens", std::ssize(line) - std::ranges::count(line, '.')},
                             {"seed", seed},
                             {"link", link_to(sudoku::with_puzzle(usual, *puzzle), {})}}));
    flush();
  }
  return success;
}

}  // namespace stepback::cli
