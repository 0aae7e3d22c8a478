#pragma once

#include "draw/board/plate.hpp"

namespace stepback::draw {

extern const PlateArt queens_plates;

}  // namespace stepback::draw
