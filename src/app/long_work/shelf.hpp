// Counts or experiments that were replaced, kept so that Undo can bring them back as they were.
#pragma once

#include <algorithm>
#include <memory>
#include <vector>

namespace stepback {

// Its user would notice having to wait for it again.
constexpr bool is_costly(double seconds) { return seconds >= 2; }

// `Work` has set_aside(), and seconds() for the time that has gone into it.
template <class Work>
class Shelf {
 public:
  static constexpr std::size_t capacity = 4;

  // When it is full, the one with least work in it goes. That is never the latest, nor the latest
  // costly one, since one drag of a slider sets many cheap ones aside after it.
  void put(std::unique_ptr<Work> work) {
    work->set_aside();
    kept_.insert(kept_.begin(), std::move(work));
    if (kept_.size() <= capacity) return;
    const auto spared =
        std::ranges::find_if(kept_, [](const auto& each) { return is_costly(each->seconds()); });
    auto least = kept_.end();
    for (auto each = kept_.begin() + 1; each != kept_.end(); ++each) {
      if (each != spared && (least == kept_.end() || (*each)->seconds() <= (*least)->seconds()))
        least = each;
    }
    kept_.erase(least);
  }

  // Null if none is wanted.
  std::unique_ptr<Work> take(const auto& is_wanted) {
    const auto found =
        std::ranges::find_if(kept_, [&](const auto& each) { return is_wanted(*each); });
    if (found == kept_.end()) return nullptr;
    std::unique_ptr<Work> work = std::move(*found);
    kept_.erase(found);
    return work;
  }

 private:
  std::vector<std::unique_ptr<Work>> kept_;  // the latest first
};

}  // namespace stepback
