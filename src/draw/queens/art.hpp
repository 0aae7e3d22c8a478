#pragma once

#include "draw/board/board_art.hpp"

namespace stepback::draw {

extern const BoardArt queens_art;

}  // namespace stepback::draw
