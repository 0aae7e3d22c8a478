#include "counting/kernel.hpp"

namespace stepback::counting {

bool has_vector_kernel() {
#ifdef __x86_64__
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("popcnt")) return false;
#endif
  return vector_kernel.advance != nullptr;
}

const Kernel& best_kernel() { return has_vector_kernel() ? vector_kernel : portable_kernel; }

}  // namespace stepback::counting
