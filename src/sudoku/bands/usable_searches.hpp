// Which builds of the band search this processor can run.
#pragma once

#include <vector>

#include "sudoku/bands/bands.hpp"

namespace stepback::sudoku {

// The slowest comes first.
std::vector<BandSearch*> usable_band_searches();

}  // namespace stepback::sudoku
