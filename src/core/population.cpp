#include "core/population.hpp"

#include <algorithm>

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

// Every frame asks for a few of up to a thousand, so the others are not sorted.
std::vector<int> Population::cheapest(int most) const {
  const auto cost_of = [&](int index) { return members_[index].cost; };
  std::vector<int> kept;
  for (int index = 0; index < size(); ++index) {
    kept.insert(std::ranges::upper_bound(kept, cost_of(index), {}, cost_of), index);
    if (std::ssize(kept) > most) kept.pop_back();
  }
  return kept;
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
