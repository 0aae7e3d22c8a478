// Everything that decides a run. The same spec gives the same steps on every platform.
#pragma once

#include <array>
#include <optional>

#include "queens/position.hpp"
#include "runs/catalogue.hpp"
#include "sudoku/grid.hpp"

namespace stepback {

struct RunSpec {
  const Algorithm* algorithm = nullptr;
  // A value stays here when the algorithm does not take it, ready for one that does.
  std::array<std::optional<double>, key_count> values;
  std::vector<queens::Square> position;  // hand-placed queens, sorted
  sudoku::Grid puzzle;
  std::vector<Change> changes;

  // The defaults of a link.
  static RunSpec of(Problem problem);

  Problem problem() const { return algorithm->problem; }
  // The value in force at step 0: the one given, or else the default.
  double get(Key key) const;
  Count whole(Key key) const { return static_cast<Count>(get(key)); }
  bool is_on(Key key) const { return get(key) != 0; }
  int n() const { return static_cast<int>(get(Key::n)); }
  bool by_columns() const { return is_on(Key::by); }
  // The value in force after `step` steps.
  double get_at(Key key, Count step) const;

  std::optional<double>& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
  bool is_given(Key key) const { return values[static_cast<std::size_t>(key)].has_value(); }
  // Throws InputError.
  void set(Key key, std::string_view text);

  // Solvers always fill rows; by columns, the board that people see is their transpose.
  queens::Square square(int variable, int value) const {
    return by_columns() ? queens::Square{value, variable} : queens::Square{variable, value};
  }
  queens::Position shown(const Board& board) const;
  Board start_board() const;

  // Throws InputError if the parts do not fit together.
  void validate() const;
  // The machine at step 0. begin() returns at once, and may leave a large start to be placed.
  std::unique_ptr<Machine> start() const;
  std::unique_ptr<Machine> begin() const;

  bool operator==(const RunSpec&) const = default;
};

// Squares to a side, for either problem.
int board_size(const RunSpec& spec);

std::optional<Dial> dial_of(Key key);
Key key_of(Dial dial);

// A random start takes quadratic time to repair.
inline constexpr int largest_random_start = 100'000;

}  // namespace stepback
