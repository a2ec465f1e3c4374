# shellcheck shell=bash
# A bug is reported like any other finding, but has no fix and allows none.
cat >sum.c <<'END'
#include <emmintrin.h>
int sum(__m128i v) {
  v = _mm_add_epi32(v, _mm_shuffle_epi32(v, 0x44));
  v = _mm_add_epi32(v, _mm_shuffle_epi32(v, 0x00));
  return _mm_cvtsi128_si32(v);
}
END
cp sum.c before.c.txt
finds 1 --fix --min-gain=0 sum.c --
has out 'count 4 0 0 0 times [simd-bug-reduction]'
cmp sum.c before.c.txt
exits 0 simd-tidy --diff --exit-zero --min-gain=0 '--checks=-simd-bug-*' sum.c --
has out '+++'

exits 1 simd-tidy --format=json sum.c --
jq -e '.findings[0] | .check == "simd-bug-reduction" and .edits == [] and .line == 4' out
exits 1 simd-tidy --format=sarif sum.c --
jq -e '.runs[0].results[0] | .ruleId == "simd-bug-reduction" and .fixes == null' out
for format in github gitlab; do
  exits 1 simd-tidy --format=$format sum.c --
  has out simd-bug-reduction
done
clang-tidy --load="$(simd-tidy --plugin-path)" --checks='-*,simd-*' sum.c -- >out
has out '[simd-bug-reduction]'

exits 0 simd-tidy --write-baseline=known.json sum.c --
sed -i '1a // moved' sum.c
finds 0 --baseline=known.json sum.c --
sed -i 's|0x00));|& // NOLINT(simd-bug-reduction)|' sum.c
finds 0 '--checks=simd-bug-*' sum.c --

# Conditions narrow the inputs, even under NDEBUG.
cat >halve.c <<'END'
#include <assert.h>
#include <emmintrin.h>
// above
void halve(unsigned char *out, const unsigned char *in, int n) {
  // inside
  int i = 0;
  for (; i + 16 <= n; i += 16)
    _mm_storeu_si128((__m128i *)(out + i),
                     _mm_avg_epu8(_mm_loadu_si128((const __m128i *)(in + i)), _mm_setzero_si128()));
  for (; i < n; ++i)
    out[i] = in[i] / 2;
}
END
finds 1 halve.c -- -DNDEBUG
sed 's|// above|// simd-tidy: assume in[*] % 2 == 0|' halve.c >assumed.c
finds 0 assumed.c -- -DNDEBUG
sed 's|// inside|assert(n % 16 == 0);|' halve.c >asserted.c
finds 0 asserted.c -- -DNDEBUG
