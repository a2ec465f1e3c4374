# shellcheck shell=bash
# What a function touches counts as much as what it gives.
cat >row.c <<'END'
#include <immintrin.h>
#include <stdint.h>
#include <string.h>
void copy(uint8_t *dst, const uint8_t *src) { memcpy(dst, src, 12); }
static void put(uint8_t *dst, __m128i v) { memcpy(dst, &v, 12); }
void reads_on(uint8_t *dst, const uint8_t *src) { put(dst, _mm_loadu_si128((const __m128i *)src)); }
void reads_back(uint8_t *dst, const uint8_t *src) { put(dst, _mm_srli_si128(_mm_loadu_si128((const __m128i *)(src - 4)), 4)); }
void writes_back(uint8_t *dst, const uint8_t *src) {
  uint8_t all[16];
  memcpy(all, dst, 16), memcpy(all, src, 12);
  _mm_storeu_si128((__m128i *)dst, _mm_loadu_si128((__m128i *)all));
}
void masked(uint8_t *dst, const uint8_t *src) {
  const __m128i three = _mm_setr_epi32(-1, -1, -1, 0);
  _mm_maskstore_epi32((int *)dst, three, _mm_maskload_epi32((const int *)src, three));
}
__m128 load(const float *p) { return _mm_loadu_ps(p); }
__m128 aligned(const float *p) { return _mm_load_ps(p); }
__m128 seldom(const float *p, int key) { return key * 3 == 0x1234567 ? _mm_load_ps(p) : _mm_loadu_ps(p); }
__m128 always(const float *p, int key) { return _mm_loadu_ps(p); }
__m256 widen(__m128 a) { return _mm256_zextps128_ps256(a); }
__m256 cast(__m128 a) { return _mm256_castps128_ps256(a); }
static const int table[4] = {1, 2, 3, 4};
int masks(unsigned char i) { return table[i & 3]; }
int strays(unsigned char i) { return i < 5 ? table[i] : table[i & 3]; }
int sum(int a, int b) { return a + b > a; }
int positive(int a, int b) { return b > 0; }
END
for wrong in reads_on reads_back writes_back; do
  verdict differs "copy,$wrong" --keep=kept row.c -- -mavx2
  has out 'which copy does not touch'
  replay fails "kept/$wrong/replay.c" -mavx2
done
verdict proved copy,masked row.c -- -mavx2
verdict differs copy,reads_back row.c -- -mavx2
has out 'assume readable((const char *)src - (4), 16)'
verdict proved copy,reads_back --assume='readable((const char *)src - (4), 16)' row.c -- -mavx2
verdict differs copy,reads_on --assume='readable(src, 15)' row.c -- -mavx2
verdict differs copy,writes_back --assume='readable(dst, 16)' row.c -- -mavx2

verdict differs load,aligned --keep=kept row.c -- -mavx2
has out 'assume (uintptr_t)p % 16 == 0'
replay fails kept/aligned/replay.c -mavx2
verdict proved load,aligned --assume='(uintptr_t)p % 16 == 0' row.c -- -mavx2
verdict differs load,aligned --assume='(uintptr_t)p % 8 == 0' row.c -- -mavx2
verdict differs always,seldom row.c -- -mavx2

# What the reference leaves undefined does not count, but the reverse does.
verdict proved aligned,load row.c -- -mavx2
verdict proved cast,widen row.c -- -mavx2
verdict differs widen,cast row.c -- -mavx2
has out 'depends on an undefined value'
verdict proved strays,masks row.c -- -mavx2
verdict differs masks,strays row.c -- -mavx2
has out 'at offset 16 of table, which has 16'
verdict proved sum,positive row.c -- -mavx2
verdict differs positive,sum row.c -- -mavx2
