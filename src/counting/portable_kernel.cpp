#include "counting/kernel_loop.hpp"

namespace stepback::counting {
namespace {

// One lane: no quicker per board than recursion would be, except that it never mispredicts.
struct OneLane {
  using Vector = Columns __attribute__((vector_size(sizeof(Columns))));
  using Table = const Columns*;
  static constexpr int width = 1;

  struct Set {
    int size;
  };

  static Vector least(Vector a, Vector b) { return a[0] < b[0] ? a : b; }
  static Table table_of(const Remainder::Attacks& attacks) { return attacks; }
  static Vector look_up(Table table, Vector place) { return Vector{table[place[0]]}; }
  static Set nonzero(Vector lane) { return {lane[0] != 0 ? 1 : 0}; }
  static void pack(Columns* destination, Vector lane, Set /*set*/) { *destination = lane[0]; }
};

}  // namespace

const Kernel portable_kernel{"portable", KernelLoop<OneLane>::count};

}  // namespace stepback::counting
