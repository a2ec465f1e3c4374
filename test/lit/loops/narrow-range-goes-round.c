// flags: -msse4.1
// The rows that go round the loop hold bytes, so their sum fits in words.
#include <immintrin.h>
void smooth(__m128i *out, const __m128i *in, int n) {
  __m128i above = _mm_cvtepu8_epi32(_mm_loadl_epi64(in));
  const __m128i weight = _mm_set1_epi32(77);
  for (int i = 0; i < n; i++) {
    const __m128i row = _mm_cvtepu8_epi32(_mm_loadl_epi64(in + i + 1));
    out[i] = _mm_add_epi32(_mm_mullo_epi32(above, weight), row);
    above = row;
  }
}

// A maximum of bytes stays a byte.
void scaled_peak(__m128i *out, const __m128i *in, int n) {
  __m128i most = _mm_setzero_si128();
  for (int i = 0; i < n; i++) {
    out[i] = _mm_mullo_epi32(most, _mm_set1_epi32(100));
    most = _mm_max_epi32(most, _mm_srli_epi32(in[i], 24));
  }
}

// A sum does not.
void scaled_sum(__m128i *out, const __m128i *in, int n) {
  __m128i sum = _mm_setzero_si128();
  for (int i = 0; i < n; i++) {
    out[i] = _mm_mullo_epi32(sum, _mm_set1_epi32(100));
    sum = _mm_add_epi32(sum, _mm_srli_epi32(in[i], 24));
  }
}

// Nor does one that starts as anything.
void from_anything(__m128i *out, const __m128i *in, int n, __m128i most) {
  for (int i = 0; i < n; i++) {
    out[i] = _mm_mullo_epi32(most, _mm_set1_epi32(100));
    most = _mm_max_epi32(most, _mm_srli_epi32(in[i], 24));
  }
}

// Nor one that a branch may set to anything.
void reset_in_a_branch(__m128i *out, const __m128i *in, int n) {
  __m128i most = _mm_setzero_si128();
  for (int i = 0; i < n; i++) {
    out[i] = _mm_mullo_epi32(most, _mm_set1_epi32(100));
    most = in[i];
    if (i & 4)
      continue;
    most = _mm_srli_epi32(most, 24);
  }
}
