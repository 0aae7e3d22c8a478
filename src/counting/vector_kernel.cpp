// The only file that is compiled with -mavx2, -msimd128 or -mrelaxed-simd. NEON needs no flag.
#include "counting/kernel_loop.hpp"

#if defined(__AVX2__)
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

namespace stepback::counting {
#if defined(__AVX2__) || defined(__wasm_simd128__) || defined(__aarch64__)
namespace {

// As an index of a shuffle, it gives 0.
constexpr std::uint8_t no_byte = 0x80;

// For each set of eight lanes, the shuffle that drops them and brings the others to the front.
// A blank one comes before and after each, so reading one early moves its lanes along.
class PackingTable {
 public:
  constexpr PackingTable() {
    for (std::uint8_t& byte : bytes_) byte = no_byte;
    for (int dropped = 0; dropped < 256; ++dropped) {
      for (int from = 0, to = 16 + 32 * dropped; from < 16; ++from) {
        if ((dropped >> (from / 2) & 1) == 0) bytes_[to++] = static_cast<std::uint8_t>(from);
      }
    }
  }

  const std::uint8_t* dropping(unsigned long lanes) const { return bytes_ + 16 + 32 * lanes; }

 private:
  alignas(32) std::uint8_t bytes_[16 + 32 * 256]{};
};

constexpr PackingTable packing;

#if defined(__AVX2__)
// A shuffle reaches only the sixteen bytes of its own half of a vector.
struct Lanes {
  using Vector = Columns __attribute__((vector_size(32)));
  static constexpr int width = 16;
  static constexpr const char* name = "AVX2";

  struct Table {
    __m256i low_bytes;
    __m256i high_bytes;
  };
  struct Set {
    __m256i within_halves;
    __m128i from_second_half;
    long size;
  };

  static __m128i half_at(const std::uint8_t* bytes) {
    return _mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes));
  }

  static Vector least(Vector a, Vector b) {
    return Vector(_mm256_min_epu16(__m256i(a), __m256i(b)));
  }
  static Table table_of(const Remainder::Attacks& attacks) {
    const __m256i apart =
        _mm256_shuffle_epi8(_mm256_load_si256(reinterpret_cast<const __m256i*>(attacks)),
                            _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 2, 4, 6, 8, 10, 12, 14, 1,
                                                                      3, 5, 7, 9, 11, 13, 15)));
    return {_mm256_permute4x64_epi64(apart, _MM_SHUFFLE(2, 0, 2, 0)),
            _mm256_permute4x64_epi64(apart, _MM_SHUFFLE(3, 1, 3, 1))};
  }
  static Vector look_up(const Table& table, Vector places) {
    return Vector(_mm256_shuffle_epi8(table.low_bytes, __m256i(places | no_byte << 8)) |
                  _mm256_shuffle_epi8(table.high_bytes, __m256i(places << 8 | no_byte)));
  }
  static Set nonzero(Vector lanes) {
    const unsigned zeros = _mm256_movemask_epi8(_mm256_packs_epi16(__m256i(lanes == 0), __m256i{}));
    const unsigned in_first_half = zeros & 0xFF;
    const std::uint8_t* second =
        packing.dropping(zeros >> 16) + 2L * __builtin_popcount(in_first_half);
    return {_mm256_set_m128i(half_at(second), half_at(packing.dropping(in_first_half))),
            half_at(second - 16), width - __builtin_popcount(zeros)};
  }
  static void pack(Columns* destination, Vector lanes, const Set& set) {
    const __m128i crossing =
        _mm_shuffle_epi8(_mm256_extracti128_si256(__m256i(lanes), 1), set.from_second_half);
    _mm256_storeu_si256(
        reinterpret_cast<__m256i*>(destination),
        _mm256_shuffle_epi8(__m256i(lanes), set.within_halves) | _mm256_zextsi128_si256(crossing));
  }
};
#elif defined(__aarch64__)
struct Lanes {
  using Vector = uint16x8_t;
  using Table = uint8x16x2_t;
  static constexpr int width = 8;
  static constexpr const char* name = "NEON";

  struct Set {
    uint8x16_t order;
    long size;
  };

  static Vector least(Vector a, Vector b) { return vminq_u16(a, b); }
  static Table table_of(const Remainder::Attacks& attacks) {
    return vld1q_u8_x2(reinterpret_cast<const std::uint8_t*>(attacks));
  }
  // Place p is bytes 2p and 2p + 1.
  static Vector look_up(Table table, Vector places) {
    return vreinterpretq_u16_u8(vqtbl2q_u8(table, vreinterpretq_u8_u16(places * 0x0202 + 0x0100)));
  }
  // NEON cannot gather a bit from each lane, but it can add them up. The high byte counts them.
  static Set nonzero(Vector lanes) {
    const unsigned zeros =
        vaddvq_u16(vceqzq_u16(lanes) & (Vector{1, 2, 4, 8, 16, 32, 64, 128} | 256));
    return {vld1q_u8(packing.dropping(zeros & 0xFF)), width - static_cast<long>(zeros >> 8)};
  }
  static void pack(Columns* destination, Vector lanes, Set set) {
    vst1q_u16(destination,
              vreinterpretq_u16_u8(vqtbl1q_u8(vreinterpretq_u8_u16(lanes), set.order)));
  }
};
#else
struct Lanes {
  using Vector = Columns __attribute__((vector_size(16)));
  static constexpr int width = 8;
  static constexpr const char* name = "WebAssembly SIMD";

  struct Table {
    v128_t low_bytes;
    v128_t high_bytes;
  };
  struct Set {
    v128_t order;
    long size;
  };

  // On x86 the relaxed one is half the instructions. They differ only at indices from 16 to 127.
  static Vector shuffled(v128_t bytes, v128_t indices) {
#ifdef __wasm_relaxed_simd__
    return Vector(wasm_i8x16_relaxed_swizzle(bytes, indices));
#else
    return Vector(wasm_i8x16_swizzle(bytes, indices));
#endif
  }

  static Vector least(Vector a, Vector b) { return Vector(wasm_u16x8_min(v128_t(a), v128_t(b))); }
  static Table table_of(const Remainder::Attacks& attacks) {
    const v128_t first = wasm_v128_load(attacks);
    const v128_t second = wasm_v128_load(attacks + width);
    return {wasm_i8x16_shuffle(first, second, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28,
                               30),
            wasm_i8x16_shuffle(first, second, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29,
                               31)};
  }
  static Vector look_up(const Table& table, Vector places) {
    return shuffled(table.low_bytes, v128_t(places | no_byte << 8)) |
           shuffled(table.high_bytes, v128_t(places << 8 | no_byte));
  }
  static Set nonzero(Vector lanes) {
    const unsigned zeros = wasm_i16x8_bitmask(v128_t(lanes == 0));
    return {wasm_v128_load(packing.dropping(zeros)), width - __builtin_popcount(zeros)};
  }
  static void pack(Columns* destination, Vector lanes, Set set) {
    wasm_v128_store(destination, v128_t(shuffled(v128_t(lanes), set.order)));
  }
};
#endif

}  // namespace

const Kernel vector_kernel{Lanes::name, KernelLoop<Lanes>::count};
#else
const Kernel vector_kernel{"none", nullptr};
#endif

}  // namespace stepback::counting
