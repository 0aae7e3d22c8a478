// Brings each frame of an animation down to what a GIF holds: the pixels that have changed, in at
// most 255 colours. The encoders' own quantisers are for photographs, and would shift a flat colour
// a little from frame to frame. Here flat colours stay exact, and only soft edges are rounded.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace stepback::press {

struct ReducedFrame {
  // The index of a pixel that is as it was. The first frame has none.
  static constexpr std::uint8_t unchanged = 0;

  // Red, green and blue for each index.
  std::vector<std::uint8_t> palette;
  std::vector<std::uint8_t> indices;
};

class FrameReducer {
 public:
  // Every frame must be the size of the first.
  ReducedFrame reduce(std::span<const std::uint8_t> rgba, int width);

 private:
  std::vector<std::uint32_t> before_;
};

}  // namespace stepback::press
