# shellcheck shell=bash
# Input past a limit is refused by name, and input below it is read.
doubling() {
  echo '#include <emmintrin.h>'
  echo '#define A0 ;'
  for level in $(seq "$1"); do echo "#define A$level A$((level - 1)) A$((level - 1))"; done
  echo "void f(void) { A$1 }"
}
doubling 40 >macros.c
refuses 'the limit of 250,000 macro expansions in one function' macros.c --
doubling 10 >macros.c
finds 0 macros.c --

sum() {
  echo '#include <emmintrin.h>'
  echo "__m128i f(__m128i x) { return _mm_abs_epi8(x) $(printf '+x%.0s' $(seq "$1")); }"
}
sum 100000 >sum.c
refuses 'longer than the limit of 20,000 tokens' sum.c -- -include tmmintrin.h -mssse3
sum 9000 >sum.c
finds 0 sum.c -- -include tmmintrin.h -mssse3

# A table is many expressions.
{ source_with chain f && echo "const int table[] = {$(printf '1,%.0s' $(seq 50000))};"; } >table.c
finds 1 table.c --
