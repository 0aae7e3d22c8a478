// A run's history: the skyline over the timeline, and a local search's charts.
#pragma once

#include "draw/charts/plot.hpp"
#include "runs/run_spec.hpp"
#include "timeline/timeline.hpp"

namespace stepback::draw {

struct Sample {
  Count step;
  double low;
  double high;
  double value;
};

struct Chart {
  std::string name;
  std::string title;
  Axis axis;
  Colour colour;
  int digits = 3;  // that are worth giving for a value
  std::vector<Sample> samples;
  // A second curve, which is drawn thinner.
  std::string second_name{};
  std::vector<Sample> second{};
};

Chart cost_chart(const Theme& theme, const Series& series, std::string_view counted);
// All that a run has, the most telling first.
std::vector<Chart> charts_of(const Theme& theme, const RunSpec& spec, const Series& series);

// The steps to come are pale. Returns where it put things.
Plot draw_chart(Painter& paint, Rect rect, const Chart& chart, const Timeline& timeline,
                bool with_steps);

// One under another, over one axis that ends at `last_step`.
void draw_charts_so_far(Painter& paint, Rect rect, std::span<const Chart> charts, Count last_step);

// Depth or cost, from step 0 to `horizon`.
void draw_skyline(Painter& paint, Rect rect, const Timeline& timeline, Count horizon,
                  Colour colour);

}  // namespace stepback::draw
