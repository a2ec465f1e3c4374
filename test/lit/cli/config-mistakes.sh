# shellcheck shell=bash
# A mistake in the configuration is given with its line and the valid choices.
source_with chain f >a.c
mistake() {
  printf '%b' "$1" >.simd-tidy.yaml
  refuses ".simd-tidy.yaml:$2" --fix a.c --
}
mistake 'isa: avx2\ncpu: skylake\n' "2:1: unknown key 'cpu' (did you mean 'cpus'?); the choices are checks,"
mistake 'cpus:\n  - skylake\n  - zen\n' "3:5: unknown CPU 'zen'"
has err znver3
mistake 'effort: [high, default]\n' "1:1: unknown effort"
mistake 'avoid: _mm_alignr_epi9\n' "1:8: unknown intrinsic '_mm_alignr_epi9' (did you mean '_mm_alignr_epi8'?)"
mistake 'neon: true\nneon: false\n' "2:1: 'neon' is given twice"
mistake 'overrides:\n  - isa: sse2\n' "2:5: an override needs 'paths'"
mistake 'exclude: "a[b"\n' '1:10: invalid glob'
mistake 'isa: {a: b}\n' '1:6: expected a value'
mistake 'just words\n' "1:1: expected lines of the form 'key: value'"
mistake 'isa: sse2\nchecks: [a,\n' '3:1: '
head -c 1100000 /dev/zero | tr '\0' '#' >.simd-tidy.yaml
refuses 'limit of 1 MB' a.c --
source_with chain f | cmp - a.c
