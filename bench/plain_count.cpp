// The yardstick for counting: recursive bitmasks, with no symmetry.
#include "bench.hpp"

namespace stepback::bench {
namespace {

std::uint64_t solutions(unsigned all, unsigned columns, unsigned falling, unsigned rising) {
  if (columns == all) return 1;
  std::uint64_t found = 0;
  for (unsigned free = all & ~(columns | falling | rising); free != 0; free &= free - 1) {
    const unsigned queen = free & -free;
    found += solutions(all, columns | queen, (falling | queen) << 1U, (rising | queen) >> 1U);
  }
  return found;
}

}  // namespace

void plain_count(int n) {
  std::uint64_t count = 0;
  const double seconds = seconds_for([&] { count = solutions((1U << n) - 1, 0, 0, 0); });
  std::puts(concat("{\"count\":", count, ",\"seconds\":", exact_number(seconds), '}').c_str());
}

}  // namespace stepback::bench
