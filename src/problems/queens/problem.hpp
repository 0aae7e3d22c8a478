#pragma once

#include "runs/problem.hpp"

namespace stepback::queens {

const Problem& problem();

}  // namespace stepback::queens
