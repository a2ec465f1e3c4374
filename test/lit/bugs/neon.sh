# shellcheck shell=bash
# A scan of an x86 build reads NEON code for bugs.
kernel() {
  cat <<END
void $1(uint8_t *out, const uint8_t *a, const uint8_t *b, int n) {
  int i = 0;
  for (; i + 16 <= n; i += 16)
    vst1q_u8(out + i, $2(vld1q_u8(a + i), vld1q_u8(b + i)));
  for (; i < n; ++i)
    out[i] = (a[i] + b[i] + 1) >> 1;
}
END
}
{ echo '#include <arm_neon.h>' && kernel unbuilt vhaddq_u8; } >mix_neon.c
{ printf '#ifdef __ARM_NEON\n#include <arm_neon.h>\n' && kernel arm vhaddq_u8 && echo '#endif'; } >both.c
{ printf '#ifdef LIB_NEON\n#include <arm_neon.h>\n' && kernel switched vhaddq_u8 && echo '#endif'; } >switch.c
database both.c:-mavx2
finds 3
has err '12 NEON calls read for bugs only'
has out 'mix_neon.c:5:5: note: this file is outside the build'
sed -i s/vhaddq/vrhaddq/ ./*.c
finds 0
has err '12 NEON calls read for bugs only'
lacks err 'could not be read'

printf '#include <bits/not-installed.h>\n' >>mix_neon.c
finds 0
has err "Arm's C headers are missing; Debian has them in libc6-dev-arm64-cross"
has err '4 NEON calls not analysed'

# A header is read through another includer if the first is for x86 alone.
rm ./*.c
mv compile_commands.json unused.txt
{ printf '#ifdef __ARM_NEON\n#include <arm_neon.h>\nstatic inline\n' && kernel shared vhaddq_u8 && echo '#endif'; } >mix.h
printf '#include "mix.h"\n#include <immintrin.h>\n' >a.c
echo '#include "mix.h"' >b.c
finds 1
has out 'mix.h:7:5: warning'
