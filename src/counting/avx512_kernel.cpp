// The only file that is compiled for AVX-512.
#include "counting/kernel_loop.hpp"

#ifdef __AVX512VBMI2__
#include <immintrin.h>
#endif

namespace stepback::counting {
#ifdef __AVX512VBMI2__
namespace {

struct WideLanes {
  using Vector = Columns __attribute__((vector_size(64)));
  using Table = __m512i;
  static constexpr int width = 32;

  struct Set {
    __mmask32 members;
    long size;
  };

  static Vector least(Vector a, Vector b) {
    return Vector(_mm512_min_epu16(__m512i(a), __m512i(b)));
  }
  static Table table_of(const Remainder::Attacks& attacks) {
    return _mm512_zextsi256_si512(_mm256_load_si256(reinterpret_cast<const __m256i*>(attacks)));
  }
  static Vector look_up(Table table, Vector places) {
    return Vector(_mm512_permutexvar_epi16(__m512i(places), table));
  }
  static Set nonzero(Vector lanes) {
    const __mmask32 members = _mm512_test_epi16_mask(__m512i(lanes), __m512i(lanes));
    return {members, __builtin_popcount(members)};
  }
  // Packing straight into memory would be one instruction, but a very slow one on Zen 4.
  static void pack(Columns* destination, Vector lanes, Set set) {
    _mm512_storeu_si512(destination,
                        _mm512_mask_compress_epi16(__m512i(lanes), set.members, __m512i(lanes)));
  }
};

}  // namespace

const Kernel avx512_kernel{"AVX-512", KernelLoop<WideLanes>::count};
#else
const Kernel avx512_kernel{"AVX-512", nullptr};
#endif

}  // namespace stepback::counting
