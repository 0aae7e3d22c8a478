// Makes puzzles with one solution, a slice at a time. The same seed gives the same puzzles on every
// platform, since only the exactly defined `propagation` solver decides anything.
#pragma once

#include "core/deadline.hpp"
#include "core/random.hpp"
#include "sudoku/grid.hpp"

namespace stepback::sudoku {

// By the hardest technique needed: naked singles; hidden singles or locked candidates; a guess.
enum class Level { easy, medium, hard };
inline constexpr std::array<std::string_view, 3> level_names{"easy", "medium", "hard"};

class Generator {
 public:
  // Throws InputError for a size that cannot be made.
  Generator(int size, Level level, std::uint64_t seed);

  // The one asked for, or the hardest that this size has.
  Level level() const { return level_; }

  // The next puzzle, once it is ready.
  std::optional<Grid> work(const OutOfTime& out_of_time);

 private:
  void fill();
  void try_erasing(int cell);
  std::vector<int> shuffled(int count);

  Level level_;
  Random random_;
  Grid grid_;
  Level reached_ = Level::easy;
  std::vector<int> to_erase_;
};

}  // namespace stepback::sudoku
