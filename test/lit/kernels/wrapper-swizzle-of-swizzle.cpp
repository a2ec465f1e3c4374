// A vector class's swizzle has a body for each instruction set, and its caller swizzles twice.
// flags: -march=x86-64-v3
#include <string.h>
#if defined(__SSE2__)
#include <immintrin.h>
struct Vec4 { __m128 v; };
#else
struct Vec4 { float v[4]; };
#endif

template <int X, int Y, int Z, int W> inline Vec4 swizzle(Vec4 a) {
#if defined(__AVX__)
  return {_mm_permute_ps(a.v, _MM_SHUFFLE(W, Z, Y, X))};
#elif defined(__SSE2__)
  return {_mm_shuffle_ps(a.v, a.v, _MM_SHUFFLE(W, Z, Y, X))};
#else
  return {{a.v[X], a.v[Y], a.v[Z], a.v[W]}};
#endif
}

void f(const float *wxyz, float *out) {
  Vec4 stored;
  memcpy(&stored, wxyz, sizeof stored);
  const Vec4 xyzw = swizzle<1, 2, 3, 0>(stored);
  const Vec4 yzxw = swizzle<1, 2, 0, 3>(xyzw);
  memcpy(out, &yzxw, sizeof yzxw);
}
