# shellcheck shell=bash
# Asserts, comments and --assume, and the assumptions that are suggested.
cat >mean.c <<'END'
#include <assert.h>
#include <emmintrin.h>
#include <stdint.h>
#define DEPTH 12
struct rows { const uint16_t *row[2]; int count; };
void mean_c(uint16_t *dst, const struct rows *in) {
  for (int i = 0; i < in->count; i++) dst[i] = (in->row[0][i] + in->row[1][i]) >> 1;
}
// ASSUME
void mean_sse2(uint16_t *dst, const struct rows *in) {
  // ASSERT
  for (int i = 0; i < in->count; i += 8) {
    __m128i a = _mm_loadu_si128((const __m128i *)(in->row[0] + i));
    __m128i b = _mm_loadu_si128((const __m128i *)(in->row[1] + i));
    _mm_storeu_si128((__m128i *)(dst + i), _mm_srli_epi16(_mm_add_epi16(a, b), 1));
  }
}
END
cp mean.c plain.c
exits 1 simd-tidy --verify --format=json mean.c --
suggested=$(jq -r '.verified[0].suggested.assume' out)
[ "$suggested" = 'in->count % 8 == 0 && in->row[*][*] <= 32767' ]
sed -i "s|// ASSUME|// simd-tidy: assume ${suggested//&/\\&}|" mean.c
verdict bounded mean_c,mean_sse2 mean.c --

sed -e 's|// ASSERT|assert(in->count % 8 == 0);|' -e 's|// ASSUME|/* simd-tidy: assume in->row[*][*] < 1 << DEPTH */|' plain.c >mean.c
verdict bounded mean_c,mean_sse2 mean.c -- -DNDEBUG
printf '\xef\xbb\xbf' | cat - mean.c | sed 's/$/\r/' >'saved as é.c'
verdict bounded mean_c,mean_sse2 'saved as é.c' --
sed -i 's/DEPTH 12/DEPTH 16/' mean.c
verdict differs mean_c,mean_sse2 mean.c --
verdict bounded mean_c,mean_sse2 --assume='in->row[*][*] % 2 == 0 && in->row[*][*] < 1000' mean.c --
verdict unsupported mean_c,mean_sse2 --assume='in->count == 3' mean.c --
has out 'that the conditions allow'

refuses "cannot assume 'dst < nonesuch': use of undeclared identifier" --verify=mean_c,mean_sse2 --assume='dst < nonesuch' mean.c --
refuses 'it names no parameter' --verify=mean_c,mean_sse2 --assume='width > 0' mean.c --
refuses 'it is not one expression' --verify=mean_c,mean_sse2 --assume='1); } int x = (dst' mean.c --
refuses 'where == would compare' --verify=mean_c,mean_sse2 --assume='dst = 0' mean.c --
sed 's|// ASSUME|// simd-tidy: assume in->cuont > 0|' plain.c >mean.c
refuses "mean.c:9: cannot assume 'in->cuont > 0'" --verify mean.c --
sed 's|// ASSUME|// simd-tidy: asume dst|' plain.c >mean.c
refuses "expected 'simd-tidy: assume EXPR'" --verify mean.c --

# Pointers are apart unless they are assumed to meet.
cat >swap.c <<'END'
void swap_c(int *dst, const int *src) { int first = src[0]; dst[0] = src[1], dst[1] = first; }
void swap(int *dst, const int *src) { dst[0] = src[1], dst[1] = src[0]; }
float least_c(float a, float b) { return a < b ? a : b; }
float least(float a, float b) { return a >= b ? b : a; }
END
verdict proved swap_c,swap swap.c --
verdict differs swap_c,swap --assume='dst == src' swap.c --
verdict differs least_c,least swap.c --
has out NaN
verdict proved least_c,least --assume='a == a && b == b' swap.c --

# An element's range may depend on a size.
cat >gather.c <<'END'
#include <immintrin.h>
void pick_c(int *dst, const int *table, const int *index, int n) {
  for (int i = 0; i < n; i++) dst[i] = table[index[i]];
}
void pick(int *dst, const int *table, const int *index, int n) {
  for (int i = 0; i < n; i += 4) {
    __m128i at = _mm_and_si128(_mm_loadu_si128((const __m128i *)(index + i)), _mm_set1_epi32(MASK));
    _mm_storeu_si128((__m128i *)(dst + i), _mm_i32gather_epi32(table, at, 4));
  }
}
END
range=(--assume='n % 4 == 0 && n <= 64' --assume='index[*] >= 0 && index[*] < n')
verdict bounded pick_c,pick "${range[@]}" gather.c -- -mavx2 -DMASK=63
verdict differs pick_c,pick "${range[@]}" gather.c -- -mavx2 -DMASK=31
