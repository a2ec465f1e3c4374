#include <stdint.h>

void halve_c(int16_t *p) {
  for (int i = 0; i < 8; ++i)
    p[i] /= 2;
}

#ifdef __ARM_NEON
#include <arm_neon.h>
void halve_neon(int16_t *p) { vst1q_s16(p, vshrq_n_s16(vld1q_s16(p), 1)); }
#endif
