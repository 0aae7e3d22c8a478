#include "draw/tree/tree_labels.hpp"

#include "runs/traces/convention.hpp"

namespace stepback::draw {
namespace {

constexpr std::string_view short_square_key = "r2c1 is row 2, column 1.";

std::string short_square(Square square) { return concat('r', square.row, 'c', square.column); }

}  // namespace

TreeLabels piece_labels(SquareOf square_of, bool by_columns) {
  return {[square_of = std::move(square_of), by_columns](Assignment made) {
            const Square square = square_of(made);
            const auto [line, place] = by_columns ? square.transposed() : square;
            return PlacementWords{concat(by_columns ? "column " : "row ", line), concat(place),
                                  short_square(square)};
          },
          by_columns ? "A number in a box is a row." : "A number in a box is a column.",
          short_square_key, true};
}

TreeLabels cell_labels(SquareOf square_of, std::function<std::string(Assignment)> value_of) {
  return {[square_of = std::move(square_of), value_of = std::move(value_of)](Assignment made) {
            const std::string cell = short_square(square_of(made));
            const std::string value = value_of(made);
            return PlacementWords{cell, value, concat(cell, " = ", value)};
          },
          short_square_key, short_square_key, true};
}

TreeLabels tree_labels(const Convention& convention) {
  const auto square_of = [&convention](Assignment made) {
    const Square square = convention.square(made);
    return Square{square.row + convention.first, square.column + convention.first};
  };
  if (!convention.form.has_value) return piece_labels(square_of, convention.by_columns);
  return cell_labels(square_of,
                     [&convention](Assignment made) { return convention.value_name(made); });
}

}  // namespace stepback::draw
