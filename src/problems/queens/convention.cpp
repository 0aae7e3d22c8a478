#include "problems/queens/convention.hpp"

#include "queens/search.hpp"

namespace stepback::queens {
namespace {

class QueensConvention final : public Convention {
 public:
  QueensConvention(const RunSpec& spec, int first_number, bool columns_first)
      : Convention(spec.problem().trace, spec.n(), first_number, columns_first) {}

  std::string variable_name(int variable) const override {
    return concat(by_columns ? "column " : "row ", variable + first);
  }

  Board givens() const override { return Board(size, none); }
  std::vector<Mask> domains() const override { return std::vector(size, first_bits(size)); }

  void strike(Assignment made, std::span<Mask> domains) const override {
    for (int row = 0; row < size; ++row)
      domains[row] &= ~attacked_from(made.value, std::abs(row - made.variable));
  }

 private:
  Square square_by_rows(Assignment at) const override { return {at.variable, at.value}; }

  Assignment assignment_at(Square square, int /*value*/) const override {
    return {square.row, square.column};
  }

  std::optional<Constraint> broken_by(Assignment one, Assignment other) const override {
    if (std::abs(one.variable - other.variable) == std::abs(one.value - other.value))
      return Constraint{"diagonal", "diagonal-missed"};
    return line_through(square(one), square(other));
  }
};

}  // namespace

std::unique_ptr<Convention> make_convention(const RunSpec& spec, int first, bool by_columns) {
  return std::make_unique<QueensConvention>(spec, first, by_columns);
}

}  // namespace stepback::queens
