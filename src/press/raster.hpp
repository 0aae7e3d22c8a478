// Figures that become pixels: how many they get, and how one is framed in an animation.
#pragma once

#include "core/on_demand.hpp"
#include "press/figure.hpp"

namespace stepback::press {

struct PixelSize {
  int width = 0;
  int height = 0;

  bool operator==(const PixelSize&) const = default;
};

// Sharp across a whole slide. Neither side is longer than `longest_side`.
PixelSize slide_size(Extent extent, int longest_side);
// About a million pixels, since there may be hundreds of frames.
PixelSize frame_size(Extent extent);

// Between a frame's figure and its caption.
struct StepLine {
  std::string step;
  std::string note;
  // How far through the animation it is, from 0 to 1.
  float share = 0;
};

// The figure on a stage that has room for those of all the frames, and with its line.
STEPBACK_ON_DEMAND Figure staged(Figure figure, Extent stage, StepLine line);
// From the top of a sheet that has room for the longest caption, so that nothing moves.
void draw_frame(draw::Canvas& canvas, PixelSize size, Extent sheet, const Figure& figure,
                Look look);

}  // namespace stepback::press
