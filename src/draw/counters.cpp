#include "draw/counters.hpp"

namespace stepback::draw {

void draw_counters(Painter& paint, Rect rect, const std::vector<NamedCounter>& counters) {
  const TextStyle name_style{small_size, paint.theme.dim};
  TextStyle value_style{22, paint.theme.text, Face::bold};
  // Digits all have one width, so the columns move only when a number grows a digit.
  const auto width_of = [&](const NamedCounter& counter) {
    return std::max(paint.width_of(counter.name, name_style),
                    paint.width_of(std::string(counter.value.size(), '0'), value_style) * 0.94F) +
           8;
  };
  const auto total = [&] {
    float sum = 0;
    for (const NamedCounter& counter : counters) sum += width_of(counter);
    return sum;
  };
  while (value_style.size > 12 && total() > rect.w) value_style.size -= 1;

  const float spare = (rect.w - total()) / static_cast<float>(counters.size());
  Rect rest = rect.with_height(48);
  for (const NamedCounter& counter : counters) {
    Rect column = rest.cut_left(width_of(counter) + spare);
    paint.text(column.cut_top(29), counter.value, value_style);
    paint.text(column, counter.name, name_style);
  }
}

}  // namespace stepback::draw
