#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

namespace stepback {

// As std::ranges::sort, which adds several times as much to the page for each type that it sorts.
template <class Key = std::identity>
void heap_sort(auto& values, Key key = {}) {
  std::ranges::make_heap(values, {}, key);
  std::ranges::sort_heap(values, {}, key);
}

// As std::ranges::stable_sort, for the same reason. No key may be negative.
template <class Value, class Key>
void stable_heap_sort(std::vector<Value>& values, Key key) {
  std::vector<std::pair<std::uint64_t, std::size_t>> order(values.size());
  for (std::size_t i = 0; i < order.size(); ++i) order[i] = {std::invoke(key, values[i]), i};
  heap_sort(order);
  std::vector<Value> sorted(values.size());
  for (std::size_t i = 0; i < order.size(); ++i) sorted[i] = std::move(values[order[i].second]);
  values = std::move(sorted);
}

}  // namespace stepback
