#include "study/domains.hpp"

#include <algorithm>

namespace stepback {

void Domains::assign(int depth, Assignment made) {
  const std::size_t count = board().size();
  masks_.resize(std::max(masks_.size(), (depth + 2) * count));
  Mask* next = &masks_[(depth + 1) * count];
  std::copy_n(next - count, count, next);
  board_[made.variable] = made.value;
  rules_.strike(made, {next, count});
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

}  // namespace stepback
