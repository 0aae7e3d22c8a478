#include "problems/sudoku/convention.hpp"

#include "problems/sudoku/instance.hpp"

namespace stepback::sudoku {
namespace {

class SudokuConvention final : public Convention {
 public:
  SudokuConvention(const RunSpec& spec, int first_number, bool columns_first)
      : Convention(spec.problem().trace, board_size(spec), first_number, columns_first),
        grid_(puzzle_of(spec)) {
    const Board shown = grid_.cells;
    for (int cell = 0; cell < size * size; ++cell) {
      const auto [row, column] = square({cell});
      grid_.cells[cell] = shown[row * size + column];
    }
  }

  std::string variable_name(int variable) const override { return place_name({variable}); }
  Board givens() const override { return grid_.cells; }

  std::vector<Mask> domains() const override {
    std::vector<Mask> masks = values_seen(grid_);
    for (Mask& mask : masks) mask = first_bits(size) & ~mask;
    return masks;
  }

  void strike(Assignment made, std::span<Mask> domains) const override {
    const auto [row, column] = square_by_rows(made);
    const Mask kept = ~bit(made.value);
    for (int i = 0; i < size; ++i) {
      domains[row * size + i] &= kept;
      domains[i * size + column] &= kept;
    }
    const int corner = (row - row % grid_.box) * size + column - column % grid_.box;
    for (int down = 0; down < grid_.box; ++down) {
      for (int across = 0; across < grid_.box; ++across)
        domains[corner + down * size + across] &= kept;
    }
  }

 private:
  Square square_by_rows(Assignment at) const override {
    return {at.variable / size, at.variable % size};
  }

  Assignment assignment_at(Square square, int value) const override {
    return {square.row * size + square.column, value};
  }

  std::optional<Constraint> broken_by(Assignment one, Assignment other) const override {
    if (one.value != other.value) return {};
    if (const auto line = line_through(square(one), square(other))) return line;
    if (grid_.box_of(one.variable) != grid_.box_of(other.variable)) return {};
    return Constraint{"box", "box-missed"};
  }

  Grid grid_;  // transposed, if the trace fills by columns
};

}  // namespace

std::unique_ptr<Convention> make_convention(const RunSpec& spec, int first, bool by_columns) {
  return std::make_unique<SudokuConvention>(spec, first, by_columns);
}

}  // namespace stepback::sudoku
