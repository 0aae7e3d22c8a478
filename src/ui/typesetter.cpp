#include "ui/typesetter.hpp"

#include <algorithm>
#include <cmath>

namespace stepback::ui {
namespace {

constexpr float widest_imprint = 8000;  // the atlas of letters is at most 8,192 wide

int whole_pixels(float length) { return static_cast<int>(std::ceil(length)); }

}  // namespace

// Stacked accents, as in Vietnamese, rise well above the capitals.
Imprint::Imprint(float text_width, float size)
    : left(whole_pixels(0.25F * size)),
      baseline(whole_pixels(1.25F * size)),
      width(whole_pixels(std::min(text_width + 0.6F * size, widest_imprint))),
      height(whole_pixels(1.85F * size)),
      rgba(4 * static_cast<std::size_t>(width * height)) {}

}  // namespace stepback::ui
