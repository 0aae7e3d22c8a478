#pragma once

#include "draw/board/plate.hpp"

namespace stepback::draw {

extern const PlateArt sudoku_plates;

}  // namespace stepback::draw
