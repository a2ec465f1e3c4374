// flags: -mavx2 -std=c++17
#include <immintrin.h>

struct Floats {
  __m256 raw;
  Floats(__m256 v) : raw(v) {}
  operator __m256() const { return raw; }
};

template <typename T> struct Wrapper {
  Wrapper() = default;
  Wrapper(const T &v) : value(v) {}
  Wrapper &operator=(const T &v) {
    value = v;
    return *this;
  }
  operator T &() { return value; }
  operator const T &() const { return value; }
  T value;
};

Floats topTwice(const Floats &x) {
  Floats both = _mm256_permute2f128_ps(x, x, 0x11);
  return both;
}

__m128i assigned(const Wrapper<__m128i> &a) {
  return _mm_shuffle_epi32(a, _MM_SHUFFLE(0, 1, 2, 3));
}

__m256 cancelled(Floats x) {
  const auto same = static_cast<__m256>(x);
  return same;
}

struct Window {
  __m128i lo, hi;
  __m128i next() const {
    return _mm_alignr_epi8(this->hi, lo, 2);
  }
  void turn() {
    lo = _mm_shuffle_epi32(lo, _MM_SHUFFLE(0, 1, 2, 3));
  }
};

void reference(__m128i *p) {
  __m128i &v = p[1];
  v = _mm_shuffle_epi32(v, _MM_SHUFFLE(0, 1, 2, 3));
}

__m128i inLambda(__m128i a, __m128i b) {
  return _mm_shuffle_epi32(_mm_add_epi32(a, b), _MM_SHUFFLE(0, 1, 2, 3));
}

__m128i throughLambda(__m128i a) {
  return _mm_shuffle_epi32(a, _MM_SHUFFLE(0, 1, 2, 3));
}

void rangeFor(__m128i (&rows)[4]) {
  for (__m128i &row : rows) {
    auto t = _mm_shuffle_epi32(row, _MM_SHUFFLE(0, 1, 2, 3));
    row = t;
  }
}

constexpr int order(int a, int b, int c, int d) {
  return a | b << 2 | c << 4 | d << 6;
}

__m128i computedImmediate(__m128i a) {
  return _mm_shuffle_epi32(a, _MM_SHUFFLE(0, 1, 2, 3));
}
