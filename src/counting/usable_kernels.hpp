// Which kernels this processor can run.
#pragma once

#include <vector>

#include "counting/kernel.hpp"

namespace stepback::counting {

// The slowest comes first.
std::vector<const Kernel*> usable_kernels();
const Kernel& best_kernel();

}  // namespace stepback::counting
