# shellcheck shell=bash
# SIMDe code gets the same findings when it is parsed for Arm.
{ echo '#include <simde/x86/ssse3.h>' && window f | sed 's/_mm_/simde&/g; s/__m128i/simde&/g'; } >a.c
arm=(--target=aarch64-linux-gnu)
finds 1 --isa=ssse3 a.c -- -mavx2
mv out x86
finds 1 --isa=ssse3 a.c -- "${arm[@]}"
cmp out x86

# There, the SIMDe headers that it includes give its level.
finds 1 a.c -- "${arm[@]}"
sed -i s/ssse3.h/sse2.h/ a.c
finds 0 a.c -- "${arm[@]}"
