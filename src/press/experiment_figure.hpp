// A chart of an experiment, with its settings and its legend. It is as tall as it needs to be.
#pragma once

#include "press/figure.hpp"
#include "study/experiment_chart.hpp"

namespace stepback::press {

// The chart must be one that can be drawn. The figure has no caption or link yet.
Figure experiment_figure(const ExperimentChart& chart);

}  // namespace stepback::press
