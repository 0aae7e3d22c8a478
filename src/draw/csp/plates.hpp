#pragma once

#include "draw/board/plate.hpp"

namespace stepback::draw {

extern const PlateArt model_plates;

}  // namespace stepback::draw
