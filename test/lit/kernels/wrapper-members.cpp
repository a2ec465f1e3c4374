// Portable code gets its fix in the members of its own class.
// flags: -march=x86-64-v3
#if defined(__SSE2__)
#include <immintrin.h>
#endif
struct V {
#ifdef __SSE2__
  using T = __m128;
#else
  struct T { float f[4]; };
#endif
  V(T t) : m(t) {}
  T m;
  template <int X, int Y, int Z, int W> V Swizzle() const;
  V SplatX() const;
  V SplatZ() const;
  V operator*(V o) const {
#ifdef __SSE2__
    return _mm_mul_ps(m, o.m);
#else
    return T{{m.f[0]*o.m.f[0], m.f[1]*o.m.f[1], m.f[2]*o.m.f[2], m.f[3]*o.m.f[3]}};
#endif
  }
};
template <int X, int Y, int Z, int W> V V::Swizzle() const {
#if defined(__AVX__)
  return _mm_permute_ps(m, _MM_SHUFFLE(W, Z, Y, X));
#elif defined(__SSE2__)
  return _mm_shuffle_ps(m, m, _MM_SHUFFLE(W, Z, Y, X));
#else
  return T{{m.f[X], m.f[Y], m.f[Z], m.f[W]}};
#endif
}
inline V V::SplatX() const {
#if defined(__SSE2__)
  return _mm_shuffle_ps(m, m, 0);
#else
  return T{{m.f[0], m.f[0], m.f[0], m.f[0]}};
#endif
}
inline V V::SplatZ() const {
#if defined(__SSE2__)
  return _mm_shuffle_ps(m, m, 0xaa);
#else
  return T{{m.f[2], m.f[2], m.f[2], m.f[2]}};
#endif
}
V splat_of_swizzle(V a, V b) { return a.Swizzle<2, 0, 1, 3>().SplatX() * b; }
V twice(V a, V b) {
  V t = a.Swizzle<1, 2, 0, 3>();
  return t.Swizzle<1, 2, 0, 3>() * b;
}
