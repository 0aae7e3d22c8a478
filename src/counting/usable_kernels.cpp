#include "counting/usable_kernels.hpp"

namespace stepback::counting {

std::vector<const Kernel*> usable_kernels() {
  std::vector<const Kernel*> kernels{&portable_kernel};
#ifdef __x86_64__
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("popcnt")) return kernels;
  kernels.push_back(&vector_kernel);
  if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vbmi2"))
    kernels.push_back(&avx512_kernel);
#else
  if (vector_kernel.count != nullptr) kernels.push_back(&vector_kernel);
#endif
  return kernels;
}

const Kernel& best_kernel() { return *usable_kernels().back(); }

}  // namespace stepback::counting
