// flags: -msse4.1
#include <smmintrin.h>
// Four textually equal rounds; a fix should change all alike, or none.
#define MIX(x, y, k) _mm_castps_si128(_mm_shuffle_ps(_mm_castsi128_ps(x), _mm_castsi128_ps(y), k))
static inline __m128i step(__m128i s, __m128i m) {
  s = _mm_add_epi32(s, m);
  return _mm_xor_si128(s, _mm_srli_epi32(s, 7));
}
__m128i rounds(__m128i s, __m128i a, __m128i b, __m128i c, __m128i d) {
  __m128i ta, tb, tc, td;
  // Round 1
  ta = MIX(a, b, 0xd6);
  ta = _mm_shuffle_epi32(ta, 0x39);
  s = step(s, ta);
  tb = _mm_blend_epi16(_mm_shuffle_epi32(a, 0x0f), MIX(c, d, 0xfa), 0x33);
  s = step(s, tb);
  tc = _mm_blend_epi16(_mm_unpackhi_epi64(b, d), c, 0x03);
  tc = _mm_shuffle_epi32(tc, 0x93);
  s = step(s, tc);
  td = _mm_unpackhi_epi32(c, _mm_unpacklo_epi32(d, b));
  td = _mm_shuffle_epi32(td, 0x4b);
  s = step(s, td);
  a = ta;
  b = tb;
  c = tc;
  d = td;
  // Round 2
  ta = MIX(a, b, 0xd6);
  ta = _mm_shuffle_epi32(ta, 0x39);
  s = step(s, ta);
  tb = _mm_blend_epi16(_mm_shuffle_epi32(a, 0x0f), MIX(c, d, 0xfa), 0x33);
  s = step(s, tb);
  tc = _mm_blend_epi16(_mm_unpackhi_epi64(b, d), c, 0x03);
  tc = _mm_shuffle_epi32(tc, 0x93);
  s = step(s, tc);
  td = _mm_unpackhi_epi32(c, _mm_unpacklo_epi32(d, b));
  td = _mm_shuffle_epi32(td, 0x4b);
  s = step(s, td);
  a = ta;
  b = tb;
  c = tc;
  d = td;
  // Round 3
  ta = MIX(a, b, 0xd6);
  ta = _mm_shuffle_epi32(ta, 0x39);
  s = step(s, ta);
  tb = _mm_blend_epi16(_mm_shuffle_epi32(a, 0x0f), MIX(c, d, 0xfa), 0x33);
  s = step(s, tb);
  tc = _mm_blend_epi16(_mm_unpackhi_epi64(b, d), c, 0x03);
  tc = _mm_shuffle_epi32(tc, 0x93);
  s = step(s, tc);
  td = _mm_unpackhi_epi32(c, _mm_unpacklo_epi32(d, b));
  td = _mm_shuffle_epi32(td, 0x4b);
  s = step(s, td);
  a = ta;
  b = tb;
  c = tc;
  d = td;
  // Round 4
  ta = MIX(a, b, 0xd6);
  ta = _mm_shuffle_epi32(ta, 0x39);
  s = step(s, ta);
  tb = _mm_blend_epi16(_mm_shuffle_epi32(a, 0x0f), MIX(c, d, 0xfa), 0x33);
  s = step(s, tb);
  tc = _mm_blend_epi16(_mm_unpackhi_epi64(b, d), c, 0x03);
  tc = _mm_shuffle_epi32(tc, 0x93);
  s = step(s, tc);
  td = _mm_unpackhi_epi32(c, _mm_unpacklo_epi32(d, b));
  td = _mm_shuffle_epi32(td, 0x4b);
  s = step(s, td);
  return s;
}
