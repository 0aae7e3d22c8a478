#pragma once

#include "runs/problem.hpp"

namespace stepback::sudoku {

const Problem& problem();

}  // namespace stepback::sudoku
