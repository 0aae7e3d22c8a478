#include "counting/kernel_loop.hpp"

namespace stepback::counting {
namespace {

// One lane: no quicker per board than recursion would be, except that it never mispredicts.
struct OneLane {
  using Vector = std::uint32_t;
  static constexpr int width = 1;

  static unsigned nonzero(Vector lane) { return lane != 0 ? 1 : 0; }
  static int count(unsigned bits) { return static_cast<int>(bits); }
  static bool order_for(unsigned /*bits*/) { return true; }
  static void pack(std::uint32_t* destination, Vector lane, bool /*order*/) { *destination = lane; }
};

}  // namespace

const Kernel portable_kernel{"portable", KernelLoop<OneLane>::advance};

}  // namespace stepback::counting
