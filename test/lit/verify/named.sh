# shellcheck shell=bash
# --verify=REFERENCE,FUNCTION: each verdict, its exit status, and its replay.
cat >sum.c <<'END'
#include <emmintrin.h>
#include <stdint.h>
static void add_c(uint8_t *dst, const uint8_t *src, int n) {
  for (int i = 0; i < n; i++) dst[i] = dst[i] + src[i] > 255 ? 255 : dst[i] + src[i];
}
static void add_sse2(uint8_t *dst, const uint8_t *src, int n) {
  int i = 0;
  for (; i + 16 <= n; i += 16) {
    __m128i *at = (__m128i *)(dst + i);
    _mm_storeu_si128(at, _mm_adds_epu8(_mm_loadu_si128(at), _mm_loadu_si128((const __m128i *)(src + i))));
  }
  for (; i < n; i++) dst[i] = dst[i] + src[i] > 255 ? 255 : dst[i] + src[i];
}
__m128i twice(__m128i a) { return _mm_add_epi16(a, a); }
__m128i doubled(__m128i a) { return _mm_slli_epi16(a, 1); }
float in_order(const float *p) { return p[0] + p[1] + p[2] + p[3]; }
float in_pairs(const float *p) { return (p[0] + p[2]) + (p[1] + p[3]); }
float lacks_one(const float *p) { return (p[0] + p[2]) + (p[1] + p[1]) + 0 * p[3]; }
int outside(int);
__m128i calls(__m128i a) { return _mm_slli_epi16(a, outside(1)); }
END
verdict bounded add_c,add_sse2 sum.c --
has out 'equal for all data, at n = 0 to 68'
verdict proved add_c,add_sse2 --assume='n >= 0 && n <= 40' sum.c --
verdict proved twice,doubled sum.c --
verdict rounding in_order,in_pairs sum.c --
verdict differs in_order,lacks_one sum.c --
verdict unsupported twice,calls sum.c --
has out 'a call of outside, which has no body in C or C++ here (sum.c:20)'
verdict unsupported twice,in_order sum.c --
has out "its parameter p is 'const float *'"

cp sum.c right.c
sed -i 's/_mm_adds_epu8/_mm_add_epi8/' sum.c
verdict differs add_c,add_sse2 --keep=kept sum.c --
has out 'sum.c:6:13: warning: add_sse2 differs from add_c: dst['
has out 'on this input: n = 16, dst['
has out 'sum.c:10:'
has out 'assume dst[*] <= 127 && src[*] <= 127'
replay fails kept/add_sse2/replay.c
cp right.c sum.c
replay passes kept/add_sse2/replay.c

refuses 'expected REFERENCE,FUNCTION' --verify=add_c sum.c --
refuses "no function 'add_avx' is defined" --verify=add_c,add_avx sum.c --
refuses 'cannot be used together' --verify --fix sum.c --
refuses '--assume needs --verify' --assume='n > 0' sum.c --
echo 'int broken(' >>sum.c
refuses 'could not analyse sum.c' --verify=add_c,add_sse2 sum.c --
