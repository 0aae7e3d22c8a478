#include "study/domains.hpp"

#include <algorithm>
#include "queens/search.hpp"

namespace stepback {

Domains::Domains(const Convention& convention, const sudoku::Grid& puzzle)
    : sudoku_(convention.sudoku), grid_(puzzle) {
  const int size = convention.size;
  if (!sudoku_) grid_.cells.assign(size, none);
  for (int cell = 0; sudoku_ && cell < size * size; ++cell) {
    const auto [row, column] = convention.square({cell});
    grid_.cells[cell] = puzzle.cells[row * size + column];
  }
  givens_ = board();
  masks_ = sudoku_ ? values_seen(grid_) : std::vector<Mask>(size);
  for (Mask& mask : masks_) mask = first_bits(size) & ~mask;
}

void Domains::assign(int depth, Assignment made) {
  const std::size_t count = board().size();
  masks_.resize(std::max(masks_.size(), (depth + 2) * count));
  Mask* next = &masks_[(depth + 1) * count];
  std::copy_n(next - count, count, next);
  grid_.cells[made.variable] = made.value;
  if (!sudoku_) {
    for (int row = 0; row < std::ssize(board()); ++row)
      next[row] &= ~queens::attacked_from(made.value, std::abs(row - made.variable));
    return;
  }
  const int size = grid_.size();
  const auto [row, column, box] = grid_.units_of(made.variable);
  Mask* corner = next + grid_.cell_in(box, 0);
  for (int i = 0; i < size; ++i) {
    next[row * size + i] &= ~bit(made.value);
    next[i * size + column - size] &= ~bit(made.value);
  }
  for (int down = 0; down < grid_.box; ++down) {
    for (int across = 0; across < grid_.box; ++across)
      corner[down * size + across] &= ~bit(made.value);
  }
}

int Domains::first_open() const {
  const auto open = std::ranges::find(board(), none);
  return open == board().end() ? none : static_cast<int>(open - board().begin());
}

int Domains::fewest_values(int depth) const {
  int best = none;
  for (int variable = 0, fewest = 65; variable < std::ssize(board()) && fewest > 0; ++variable) {
    if (board()[variable] != none || size_of(at(depth, variable)) >= fewest) continue;
    best = variable;
    fewest = size_of(at(depth, variable));
  }
  return best;
}

bool Domains::would_empty(int depth, Assignment tried) {
  assign(depth, tried);
  const int tightest = fewest_values(depth + 1);
  take_back(tried.variable);
  return tightest != none && at(depth + 1, tightest) == 0;
}

Domains::Clash Domains::clash_of(Assignment illegal) const {
  for (int other = 0; other < std::ssize(board()); ++other) {
    const int value = board()[other];
    if (other == illegal.variable || value == none || (sudoku_ && value != illegal.value)) continue;
    const std::string_view line =
        sudoku_ ? shared_unit(grid_, other, illegal.variable)
                : queens::shared_line({other, value}, {illegal.variable, illegal.value});
    if (!line.empty()) return {{other, value}, line};
  }
  return {};
}

}  // namespace stepback
