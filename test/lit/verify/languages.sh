# shellcheck shell=bash
# C++, SIMDe, AVX-512, and control flow that depends on data.
cat >vec.cpp <<'END'
#include <algorithm>
#include <array>
#include <immintrin.h>
namespace maths {
struct Pair { float x, y; };
struct Box {
  __m128 low, high;
  bool holds(const __m128 &p) const {
    return _mm_movemask_ps(_mm_and_ps(_mm_cmple_ps(low, p), _mm_cmple_ps(p, high))) == 15;
  }
  bool holds_slowly(const __m128 &p) const {
    for (int i = 0; i < 4; i++)
      if (!(low[i] <= p[i] && p[i] <= high[i])) return false;
    return true;
  }
  bool holds_three(const __m128 &p) const {
    return (_mm_movemask_ps(_mm_and_ps(_mm_cmple_ps(low, p), _mm_cmple_ps(p, high))) & 7) == 7;
  }
};
static const __m128 half = _mm_set1_ps(0.5f);
Pair middle_c(Pair a, Pair b) { return {(a.x + b.x) / 2, (a.y + b.y) / 2}; }
Pair middle_sse(Pair a, Pair b) {
  const __m128 sum = _mm_mul_ps(_mm_add_ps(_mm_setr_ps(a.x, a.y, 0, 0), _mm_setr_ps(b.x, b.y, 0, 0)), half);
  return {sum[0], sum[1]};
}
using Row = std::array<short, 16>;
template <int Top> Row limit(Row row) {
  std::transform(row.begin(), row.end(), row.begin(), [](short x) { return std::min<short>(x, Top); });
  return row;
}
template Row limit<99>(Row);
Row limit_wide(Row row) {
  _mm256_storeu_si256((__m256i *)row.data(), _mm256_min_epi16(_mm256_loadu_si256((__m256i *)row.data()), _mm256_set1_epi16(99)));
  return row;
}
}
END
verdict proved holds_slowly,Box::holds vec.cpp -- -mavx2
verdict differs holds_slowly,holds_three --keep=kept vec.cpp -- -mavx2
replay fails kept/maths__Box__holds_three/replay.cpp -mavx2
verdict proved middle_c,middle_sse vec.cpp -- -mavx2
verdict proved 'limit<99>,maths::limit_wide' vec.cpp -- -mavx2

cat >find.c <<'END'
#include <stdint.h>
#ifdef PORTABLE
#define SIMDE_NO_NATIVE
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/sse2.h>
#else
#include <immintrin.h>
#endif
int find_c(const uint8_t *p, uint8_t key) {
  for (int i = 0; i < 32; i++)
    if (p[i] == key) return i;
  return -1;
}
int find_sse2(const uint8_t *p, uint8_t key) {
  for (int i = 0; i < 32; i += 16) {
    int bits = _mm_movemask_epi8(_mm_cmpeq_epi8(_mm_loadu_si128((const __m128i *)(p + i)), _mm_set1_epi8(key)));
    if (bits) return STEP * i + __builtin_ctz(bits);
  }
  return -1;
}
void relu_c(int32_t *p, int n) { for (int i = 0; i < n; i++) p[i] = p[i] < 0 ? 0 : p[i]; }
#ifdef __AVX512F__
void relu_avx512(int32_t *p, int n) {
  for (int i = 0; i < n; i += 16) {
    __mmask16 rest = n - i >= 16 ? 0xffff : (1 << (n - i)) - STEP;
    __m512i v = _mm512_maskz_loadu_epi32(rest, p + i);
    _mm512_mask_storeu_epi32(p + i, _mm512_mask_cmplt_epi32_mask(rest, v, _mm512_setzero_si512()), _mm512_setzero_si512());
  }
}
#endif
END
for flags in -msse2 -DPORTABLE; do
  verdict proved find_c,find_sse2 find.c -- -DSTEP=1 $flags
  verdict differs find_c,find_sse2 find.c -- -DSTEP=2 $flags
done
verdict bounded relu_c,relu_avx512 find.c -- -DSTEP=1 -mavx512f
verdict differs relu_c,relu_avx512 find.c -- -DSTEP=0 -mavx512f
