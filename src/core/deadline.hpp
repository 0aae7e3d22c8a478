#pragma once

#include <chrono>
#include <functional>

namespace stepback {

// Asked between slices of work: true once the frame's time is spent. Tests count calls instead.
using OutOfTime = std::function<bool()>;

inline OutOfTime after(std::chrono::microseconds budget) {
  const auto end = std::chrono::steady_clock::now() + budget;
  return [end] { return std::chrono::steady_clock::now() >= end; };
}

}  // namespace stepback
