// Compilers merge two logical steps by themselves.
// flags: -march=x86-64-v4
#include <immintrin.h>

__m256i mix(__m256i a, __m256i b, __m256i c) {
  return _mm256_xor_si256(_mm256_and_si256(a, b), c); // twin: return _mm256_xor_si256(_mm256_and_si256(a, b), _mm256_and_si256(c, _mm256_or_si256(a, b)));
}
