// The frame of a chart: its axes, their ticks and labels, and the mapping to the screen.
#pragma once

#include <string>

#include "draw/painter.hpp"

namespace stepback::draw {

struct Axis {
  double least = 0;
  double most = 1;
  bool logarithmic = false;
  std::string unit;  // follows each tick's number
  bool whole_numbers = true;
  std::vector<double> ticks;  // chosen for you if empty

  double share_of(double value) const;
  double value_at(double share) const;
};

class Plot {
 public:
  static constexpr float axis_height = 18;

  // Draws the title, which names the y axis, then the grid and the ticks. An x axis with no name is
  // left out.
  Plot(Painter& paint, Rect rect, std::string_view title, std::string_view x_name, Axis x, Axis y);

  Rect area() const { return area_; }
  float x(double value) const { return area_.x + area_.w * static_cast<float>(x_.share_of(value)); }
  float y(double value) const {
    return area_.bottom() - area_.h * static_cast<float>(y_.share_of(value));
  }
  double x_value_at(float screen_x) const { return x_.value_at((screen_x - area_.x) / area_.w); }

 private:
  Rect area_;
  Axis x_;
  Axis y_;
};

}  // namespace stepback::draw
