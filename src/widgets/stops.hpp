// The values at which sliders stop. Any other value can be typed.
#pragma once

#include <vector>

namespace stepback::ui {

// Every whole number up to `dense_until`, then round numbers up to `most`.
std::vector<double> whole_stops(double least, double dense_until, double most);
// Six to a decade, from 10^first to 10^last.
std::vector<double> log_stops(int first, int last);
// Logarithmic in 1 − rate.
std::vector<double> decay_stops();

}  // namespace stepback::ui
