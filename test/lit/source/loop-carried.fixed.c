// flags: -mavx2
// CHECK: warning: {{.*}} [simd-loop-carried-shuffle]
#include <immintrin.h>

__m128 from_zero(const float *p, int n) {
  __m128 acc = _mm_setzero_ps();
  __m128 split = _mm_shuffle_ps(acc, acc, _MM_SHUFFLE(3, 1, 2, 0));
  for (int i = 0; i < n; ++i) {
    split = _mm_add_ps(split, _mm_loadu_ps(p + 4 * i));
  }
  acc = _mm_shuffle_ps(split, split, _MM_SHUFFLE(3, 1, 2, 0));
  return acc;
}

__m256i in_place(__m256i acc, const __m256i *p, int n) {
  acc = _mm256_permute4x64_epi64(acc, _MM_SHUFFLE(0, 3, 2, 1));
  while (n--) {
    acc = _mm256_mullo_epi32(acc, *p++);
  }
  acc = _mm256_permute4x64_epi64(acc, _MM_SHUFFLE(2, 1, 0, 3));
  return acc;
}

__m128i nested(__m128i acc, const __m128i *p, int n) {
  acc = _mm_shuffle_epi32(acc, _MM_SHUFFLE(0, 1, 2, 3));
  for (int i = 0; i < n; ++i)
    acc = _mm_add_epi32(acc, p[i]);
  acc = _mm_shuffle_epi32(acc, _MM_SHUFFLE(0, 1, 2, 3));
  return acc;
}

__m256i halves(__m256i acc, const __m128i *p, int n) {
  __m128i acc_part0 = _mm256_castsi256_si128(acc);
  __m128i acc_part1 = _mm256_extracti128_si256(acc, 1);
  for (int i = 0; i < n; ++i) {
    __m128i lo = _mm_add_epi32(acc_part0, p[i]);
    __m128i hi = _mm_mullo_epi32(acc_part1, p[i]);
    acc_part0 = lo;
    acc_part1 = hi;
  }
  acc = _mm256_inserti128_si256(_mm256_castsi128_si256(acc_part0), acc_part1, 1);
  return acc;
}

void pair(__m128 *io, const __m128 *p, int n) {
  __m128 a = io[0], b = io[1];
  __m128 re = _mm_shuffle_ps(a, b, _MM_SHUFFLE(2, 0, 2, 0));
  __m128 im = _mm_shuffle_ps(a, b, _MM_SHUFFLE(3, 1, 3, 1));
  for (int i = 0; i < n; ++i) {
    re = _mm_add_ps(re, p[i]);
    im = _mm_max_ps(im, p[i]);
  }
  a = _mm_unpacklo_ps(re, im);
  b = _mm_unpackhi_ps(re, im);
  io[0] = a;
  io[1] = b;
}
