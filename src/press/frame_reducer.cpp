#include "press/frame_reducer.hpp"

#include <algorithm>
#include <cstring>

namespace stepback::press {
namespace {

// A colour's error is its weight, which is one a pixel, times its squared distance from the
// palette. Below this nobody can see it, and fewer colours make a smaller file.
constexpr std::uint64_t unseen_error = 1000;
// A flat colour has this bit in its weight, so that no error in it is too small to count.
constexpr std::uint32_t flat_weight = 1U << 24U;

struct PixelShade {
  std::uint32_t colour;
  std::uint32_t weight = 0;
  std::uint32_t distance = ~0U;
  std::uint8_t index = ReducedFrame::unchanged;
};

// A pixel's four bytes, in the order that they have in memory.
int channel_of(std::uint32_t colour, int which) {
  return reinterpret_cast<const std::uint8_t*>(&colour)[which];
}

std::uint32_t squared_distance(std::uint32_t a, std::uint32_t b) {
  int sum = 0;
  for (int which = 0; which < 3; ++which) {
    const int apart = channel_of(a, which) - channel_of(b, which);
    sum += apart * apart;
  }
  return sum;
}

// The different colours of a frame. Number 0 stands for no change.
class ShadeCensus {
 public:
  std::vector<PixelShade> shades{1};

  std::uint16_t count(std::uint32_t colour, bool flat) {
    // With half its bits an opaque colour is one of 4,096, so the table can never fill.
    if (shades.size() > (flat ? 24'000 : 8'000) && slot_of(colour) == 0) colour &= 0xF0F0F0F0;
    std::uint16_t& number = slot_of(colour);
    if (number == 0) {
      number = static_cast<std::uint16_t>(shades.size());
      shades.push_back({colour});
    }
    shades[number].weight = (shades[number].weight + 1) | (flat ? flat_weight : 0);
    return number;
  }

 private:
  std::uint16_t& slot_of(std::uint32_t colour) {
    auto at = static_cast<std::uint16_t>(colour * 0x9E3779B1U >> 16U);
    while (slots_[at] != 0 && shades[slots_[at]].colour != colour) ++at;
    return slots_[at];
  }

  std::vector<std::uint16_t> slots_ = std::vector<std::uint16_t>(65'536);
};

// Each entry is the colour that those before it serve worst.
std::vector<std::uint8_t> choose_palette(std::span<PixelShade> shades) {
  constexpr std::size_t most_bytes = 3 * 256;
  const auto error = [](const PixelShade& shade) {
    return std::uint64_t{shade.weight} * shade.distance;
  };
  std::vector<std::uint8_t> palette(3);
  while (!shades.empty() && palette.size() < most_bytes) {
    const PixelShade worst = *std::ranges::max_element(shades, {}, error);
    if (error(worst) < unseen_error) break;
    for (PixelShade& shade : shades) {
      const std::uint32_t distance = squared_distance(shade.colour, worst.colour);
      if (distance >= shade.distance) continue;
      shade.distance = distance;
      shade.index = static_cast<std::uint8_t>(palette.size() / 3);
    }
    for (int which = 0; which < 3; ++which) palette.push_back(channel_of(worst.colour, which));
  }
  return palette;
}

}  // namespace

ReducedFrame FrameReducer::reduce(std::span<const std::uint8_t> rgba, int width) {
  const std::size_t count = rgba.size() / 4;
  const auto row = static_cast<std::size_t>(width);
  std::vector<std::uint32_t> pixels(count);
  std::memcpy(pixels.data(), rgba.data(), 4 * count);

  ShadeCensus census;
  std::vector<std::uint16_t> numbers(count);
  const bool is_first = before_.empty();
  for (std::size_t at = 0; at < count; ++at) {
    const std::uint32_t colour = pixels[at];
    if (!is_first && colour == before_[at]) continue;
    // The first pixel is the background.
    const bool flat = colour == pixels[0] ||
                      (at >= row && colour == pixels[at - 1] && colour == pixels[at - row]);
    numbers[at] = census.count(colour, flat);
  }
  before_ = std::move(pixels);

  ReducedFrame frame{choose_palette(std::span(census.shades).subspan(1)),
                     std::vector<std::uint8_t>(count)};
  for (std::size_t at = 0; at < count; ++at) frame.indices[at] = census.shades[numbers[at]].index;
  return frame;
}

}  // namespace stepback::press
