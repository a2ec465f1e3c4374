# shellcheck shell=bash
# --verify finds a project's pairs, follows calls across its files, and reports in every format.
git init -q .
mkdir arm
cat >dsp.h <<'END'
#include <stdint.h>
extern const uint8_t weights[4][2];
extern int (*round_off)(int);
END
cat >tables.c <<'END'
#include "dsp.h"
const uint8_t weights[4][2] = {{4, 0}, {3, 1}, {2, 2}, {1, 3}};
int (*round_off)(int);
static int nearest(int sum) { return (sum + 2) >> 2; }
void set_up(void) { round_off = nearest; }
END
cat >blend.c <<'END'
#include "dsp.h"
#define BLEND(n) static void blend##n##_c(uint8_t *dst, const uint8_t *a, const uint8_t *b, int phase) { \
  for (int i = 0; i < n; i++) dst[i] = round_off(a[i] * weights[phase][0] + b[i] * weights[phase][1]); }
BLEND(8)
END
cat >blend_x86.c <<'END'
#include "dsp.h"
#include <smmintrin.h>
static __m128i scaled(const uint8_t *p, int by) {
  return _mm_mullo_epi16(_mm_cvtepu8_epi16(_mm_loadl_epi64((const __m128i *)p)), _mm_set1_epi16(by));
}
static void blend8_SSE41(uint8_t *dst, const uint8_t *a, const uint8_t *b, int phase) {
  __m128i sum = _mm_add_epi16(scaled(a, weights[phase][0]), scaled(b, weights[phase][1]));
  sum = _mm_srli_epi16(_mm_add_epi16(sum, _mm_set1_epi16(2)), 2);
  _mm_storel_epi64((__m128i *)dst, _mm_packus_epi16(sum, sum));
}
// simd-tidy: equals blend8_SSE41
void again(uint8_t *dst, const uint8_t *a, const uint8_t *b, int phase) { blend8_SSE41(dst, a, b, phase); }
END
cat >arm/blend.c <<'END'
#ifdef HAVE_NEON
#include "../dsp.h"
#include <arm_neon.h>
void blend8_neon(uint8_t *dst, const uint8_t *a, const uint8_t *b, int phase) {
  uint16x8_t sum = vmull_u8(vld1_u8(a), vdup_n_u8(weights[phase][0]));
  vst1_u8(dst, vshrn_n_u16(vmlal_u8(sum, vld1_u8(b), vdup_n_u8(weights[phase][1])), 2));
}
#endif
END
database tables.c: blend.c: 'blend_x86.c:-msse4.1 -DNDEBUG'

finds 1 --verify --keep=kept
has out 'blend_x86.c:6:13: bounded: blend8_SSE41 against blend8_c: equal for all data, at phase = 0 to 3'
has out 'again against blend8_SSE41'
has out 'arm/blend.c:4:6: warning: blend8_neon differs from blend8_c'
has err '3 pairs: 2 bounded, 1 differs'
cp out first
finds 1 --verify --keep=kept -j1 --no-cache
diff out first
finds 1 --verify --keep=kept
diff out first
replay fails kept/blend8_neon/replay.c --target=aarch64-linux-gnu -DHAVE_NEON

exits 1 simd-tidy --verify --format=json
jq -e '[.verified[] | [.function, .reference, .verdict]] ==
  [["blend8_neon", "blend8_c", "differs"], ["blend8_SSE41", "blend8_c", "bounded"], ["again", "blend8_SSE41", "bounded"]]
  and .findings[0].check == "simd-verify"' out
exits 1 simd-tidy --verify --format=sarif
jq -e '.runs[0].results[0] | .ruleId == "simd-verify" and (.relatedLocations | length) >= 2' out
exits 1 simd-tidy --verify --format=github
has out '::warning file=arm/blend.c,line=4,'
exits 1 simd-tidy --verify --format=gitlab
jq -e '.[0].severity == "major"' out

# A scan and --verify share one baseline.
source_with chain slow >slow.c
exits 0 simd-tidy --write-baseline=known.json slow.c --
exits 0 simd-tidy --verify --write-baseline=known.json
exits 0 simd-tidy --write-baseline=known.json slow.c --
finds 0 --verify --baseline=known.json
has err '1 of the differences filtered out'
finds 0 --baseline=known.json slow.c --
sed -i 's|int phase) {$|& // NOLINT(simd-verify)|' arm/blend.c
finds 0 --verify

# The cache must see an edit to a file that only holds a callee.
sed -i 's/vshrn_n/vrshrn_n/; s| // NOLINT.*||' arm/blend.c
finds 0 --verify
replay passes kept/blend8_neon/replay.c --target=aarch64-linux-gnu -DHAVE_NEON
verdict bounded blend8_SSE41,blend8_neon blend_x86.c arm/blend.c
sed -i 's/sum + 2/sum + 1/' tables.c
finds 2 --verify

sed -i 's/equals blend8_SSE41/equals nonesuch/' blend_x86.c
exits 2 simd-tidy --verify
has out "no function 'nonesuch' is defined in the project"
