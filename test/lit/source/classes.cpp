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
  __m128 top = _mm256_extractf128_ps(x, 1);
  Floats both = _mm256_castps128_ps256(top);
  both.raw = _mm256_insertf128_ps(both, top, 1);
  return both;
}

__m128i assigned(const Wrapper<__m128i> &a) {
  Wrapper<__m128i> t;
  t = _mm_shuffle_epi32(a, 0xb1);
  return _mm_shuffle_epi32(t, 0x4e);
}

__m256 cancelled(Floats x) {
  const auto same = _mm256_permute_ps(_mm256_permute_ps(x, 0xb1), 0xb1);
  return same;
}

struct Window {
  __m128i lo, hi;
  __m128i next() const {
    const auto kept = _mm_srli_si128(lo, 2);
    const auto fresh = _mm_slli_si128(this->hi, 14);
    return _mm_or_si128(kept, fresh);
  }
  void turn() {
    lo = _mm_shuffle_epi32(lo, 0xb1);
    lo = _mm_shuffle_epi32(lo, 0x4e);
  }
};

void reference(__m128i *p) {
  __m128i &v = p[1];
  v = _mm_shuffle_epi32(v, 0xb1);
  v = _mm_shuffle_epi32(v, 0x4e);
}

__m128i inLambda(__m128i a, __m128i b) {
  const __m128i halves =
      _mm_setr_epi8(8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2, 3, 4, 5, 6, 7);
  const auto turn = [&](__m128i v) {
    return _mm_shuffle_epi32(_mm_shuffle_epi8(v, halves), 0xb1);
  };
  return _mm_add_epi32(turn(a), turn(b));
}

__m128i throughLambda(__m128i a) {
  const auto pairs = [](__m128i v) { return _mm_shuffle_epi32(v, 0xb1); };
  return _mm_shuffle_epi32(pairs(a), 0x4e);
}

void rangeFor(__m128i (&rows)[4]) {
  for (__m128i &row : rows) {
    auto t = _mm_shuffle_epi32(row, 0xb1);
    t = _mm_shuffle_epi32(t, 0x4e);
    row = t;
  }
}

constexpr int order(int a, int b, int c, int d) {
  return a | b << 2 | c << 4 | d << 6;
}

__m128i computedImmediate(__m128i a) {
  constexpr int pairs = order(1, 0, 3, 2);
  return _mm_shuffle_epi32(_mm_shuffle_epi32(a, pairs), 0x4e);
}
