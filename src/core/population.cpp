#include "core/population.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/sorting.hpp"

namespace stepback {

void Population::add(const Board& board, Member member) {
  values_.insert(values_.end(), board.begin(), board.end());
  members_.push_back(member);
}

void Population::clear() {
  values_.clear();
  members_.clear();
}

int Population::best() const {
  return static_cast<int>(std::ranges::min_element(members_, {}, &Member::cost) - members_.begin());
}

std::vector<int> Population::ranking() const {
  std::vector<int> order(members_.size());
  std::iota(order.begin(), order.end(), 0);
  heap_sort(order, [&](int index) { return std::pair(members_[index].cost, index); });
  return order;
}

double Population::mean_cost() const {
  double sum = 0;
  for (const Member& member : members_) sum += member.cost;
  return sum / size();
}

double Population::diversity() const {
  if (size() < 2) return 0;
  double agreements = 0;
  for (int variable = 0; variable < variables_; ++variable) {
    std::array<std::uint16_t, 256> seen{};
    for (int index = 0; index < size(); ++index) agreements += seen[values(index)[variable]]++;
  }
  return 1 - agreements / (variables_ * (size() * (size() - 1.0) / 2));
}

int Population::founders_left() const {
  std::vector<std::uint8_t> seen(members_.size());
  for (const Member& member : members_) seen[member.founder] = 1;
  return static_cast<int>(std::ranges::count(seen, 1));
}

void Population::add_to(Hasher& hasher) const {
  for (const std::uint8_t value : values_) hasher.add(value);
}

}  // namespace stepback
