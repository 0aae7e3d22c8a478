#include "runs/instance.hpp"

namespace stepback {

std::vector<std::vector<int>> Instance::group_alike(std::span<const Board> solutions) const {
  std::vector<std::vector<int>> groups(solutions.size());
  for (int index = 0; index < std::ssize(groups); ++index) groups[index] = {index};
  return groups;
}

}  // namespace stepback
