// Unlike std::shuffle, these give the same order on every platform. Saved links depend on it.
#pragma once

#include <numeric>
#include <utility>
#include <vector>

#include "core/random.hpp"

namespace stepback {

template <class Item>
void shuffle(std::vector<Item>& items, Random& random) {
  for (auto left = static_cast<int>(items.size()); left > 1; --left)
    std::swap(items[left - 1], items[random.below(left)]);
}

template <class Item>
std::vector<Item> shuffled(std::vector<Item> items, Random& random) {
  shuffle(items, random);
  return items;
}

// The numbers below `count`.
inline std::vector<int> in_random_order(int count, Random& random) {
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  return shuffled(std::move(order), random);
}

}  // namespace stepback
