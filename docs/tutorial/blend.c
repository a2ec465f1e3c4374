#include <stdint.h>

// Each pixel of out is the average of those of a and b, rounded up.
void blend_c(uint8_t *out, const uint8_t *a, const uint8_t *b, int n) {
  for (int i = 0; i < n; ++i)
    out[i] = (a[i] + b[i] + 1) >> 1;
}
