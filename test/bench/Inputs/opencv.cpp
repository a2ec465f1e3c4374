#include <immintrin.h>
#define CV_SSE 1
#define CV_SSE2 1
#define CV_SSE3 1
#define CV_SSSE3 1
#define CV_SSE4_1 1
#define CV_SSE4_2 1
#define CV_AVX 1
#define CV_AVX2 1
#include <opencv2/core/hal/intrin.hpp>
#include <opencv2/core/sse_utils.hpp>

#include "kernel.h"

using namespace cv;

KERNEL(deinterleave_ps, __m128, __m128) {
  for (int i = 0; i < count; i += 4) {
    __m128 a = in[i], b = in[i + 1], c = in[i + 2], d = in[i + 3];
    _mm_deinterleave_ps(a, b, c, d);
    out[i] = a, out[i + 1] = b, out[i + 2] = c, out[i + 3] = d;
  }
}
KERNEL(interleave_epi8, __m128i, __m128i) {
  for (int i = 0; i < count; i += 4) {
    __m128i a = in[i], b = in[i + 1], c = in[i + 2], d = in[i + 3];
    _mm_interleave_epi8(a, b, c, d);
    out[i] = a, out[i + 1] = b, out[i + 2] = c, out[i + 3] = d;
  }
}

template <class Vector, class Lane>
static void split(const Lane *in, Lane *out, int count) {
  for (int i = 0; i < count / 2; i += Vector::nlanes) {
    Vector even, odd;
    v_load_deinterleave(in + 2 * i, even, odd);
    v_store(out + i, even);
    v_store(out + count / 2 + i, odd);
  }
}
KERNEL(load_deinterleave_u8, uchar, uchar) { split<v_uint8x16>(in, out, count); }
KERNEL(load_deinterleave_u32, unsigned, unsigned) { split<v_uint32x4>(in, out, count); }
KERNEL(load_deinterleave_u32_avx2, unsigned, unsigned) { split<v_uint32x8>(in, out, count); }
