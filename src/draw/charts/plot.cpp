#include "draw/charts/plot.hpp"
#include "core/solver.hpp"
#include "core/text.hpp"
#include "draw/paragraph.hpp"

namespace stepback::draw {
namespace {

std::vector<double> ticks_of(const Axis& axis, float most_ticks) {
  if (!axis.ticks.empty()) return axis.ticks;
  std::vector<double> ticks;
  const double low = axis.logarithmic ? std::log10(axis.least) : axis.least;
  const double high = axis.logarithmic ? std::log10(axis.most) : axis.most;
  const double rough = std::max((high - low) / std::max(1.0F, most_ticks), 1e-12);
  const double decade = std::pow(10, std::floor(std::log10(rough)));
  double stride = decade * (rough <= decade       ? 1
                            : rough <= 2 * decade ? 2
                            : rough <= 5 * decade ? 5
                                                  : 10);
  if (axis.logarithmic || axis.whole_numbers) stride = std::max(stride, 1.0);
  for (auto i = static_cast<long long>(std::ceil(low / stride - 1e-9));
       static_cast<double>(i) * stride <= high + 1e-9; ++i) {
    const double tick = static_cast<double>(i) * stride;
    ticks.push_back(axis.logarithmic ? std::pow(10, tick) : tick);
  }
  return ticks;
}

std::string tick_label(const Axis& axis, double value) {
  if (value < 1000) return rounded_number(value, 3) + axis.unit;
  const auto whole = static_cast<Count>(std::round(value));
  return (whole < 10'000 ? grouped(whole) : abbreviated(whole)) + axis.unit;
}

}  // namespace

double Axis::share_of(double value) const {
  if (most <= least) return 0.5;
  const double share = logarithmic
                           ? std::log(std::max(value, least) / least) / std::log(most / least)
                           : (value - least) / (most - least);
  return std::clamp(share, 0.0, 1.0);
}

double Axis::value_at(double share) const {
  share = std::clamp(share, 0.0, 1.0);
  return logarithmic ? least * std::pow(most / least, share) : least + share * (most - least);
}

Plot::Plot(Painter& paint, Rect rect, std::string_view title, std::string_view x_name, Axis x,
           Axis y)
    : x_(std::move(x)), y_(std::move(y)) {
  const TextStyle style{12, paint.theme.dim};
  flow_words(paint, rect, title, {small_size, paint.theme.dim, Face::bold});
  rect.cut_top(7);
  Rect below = rect.cut_bottom(x_name.empty() ? 0 : axis_height);
  const float left_edge = rect.x;
  const std::vector<double> heights = ticks_of(y_, std::max(2.0F, rect.h / 22));
  float label_width = 37;
  for (const double tick : heights)
    label_width = std::max(label_width, paint.width_of(tick_label(y_, tick), style));
  rect.cut_left(label_width, 5);
  area_ = rect;

  for (const double tick : heights) {
    paint.fill({area_.x, this->y(tick), area_.w, 1}, paint.theme.line);
    paint.text({left_edge, this->y(tick) - 8, label_width, 16}, tick_label(y_, tick), style,
               Align::right);
  }
  if (x_name.empty()) return;
  paint.text(below.cut_right(paint.width_of(x_name, style), 4), x_name, style);
  for (const double tick : ticks_of(x_, area_.w / 64)) {
    const std::string label = tick_label(x_, tick);
    Rect place =
        Rect::around({this->x(tick), below.centre().y}, paint.width_of(label, style), below.h);
    // One at the very start must keep clear of the other axis's.
    place.x = std::max(place.x, area_.x - 4);
    if (place.right() < below.right()) paint.text(place, label, style);
  }
}

}  // namespace stepback::draw
