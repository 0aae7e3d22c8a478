#include "widgets/stops.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"

namespace stepback::ui {

std::vector<double> whole_stops(double least, double dense_until, double most) {
  std::vector<double> stops;
  for (int value = static_cast<int>(least); value <= std::min(dense_until, most); ++value)
    stops.push_back(value);
  for (int power = 0; std::pow(10, power) < most; ++power) {
    for (const double lead : {1.0, 2.0, 5.0}) {
      const double value = lead * std::pow(10, power);
      if (value > dense_until && value >= least && value < most) stops.push_back(value);
    }
  }
  if (stops.empty() || stops.back() < most) stops.push_back(most);
  return stops;
}

std::vector<double> log_stops(int first, int last) {
  std::vector<double> stops;
  for (int power = first; power <= last; ++power) {
    // Read from text, so that 0.001 is the very number that a person would type.
    for (const char* lead : {"1", "1.5", "2", "3", "5", "7"}) {
      stops.push_back(*parse_number(concat(lead, 'e', power)));
      if (power == last) break;
    }
  }
  return stops;
}

std::vector<double> decay_stops() {
  std::vector<double> stops;
  for (const double loss : log_stops(-6, 0)) {
    if (loss <= 0.5) stops.insert(stops.begin(), *parse_number(rounded_number(1 - loss, 9)));
  }
  return stops;
}

}  // namespace stepback::ui
