// Runs each loop with a page that cannot be touched before or after each
// buffer, and with the output over an input. Prints a hash for each.
#include <stdint.h>
#include <stdio.h>
#include <sys/mman.h>

enum { Page = 4096 };
extern const struct {
  uint64_t (*run)(uint8_t *, const uint8_t *, const uint8_t *, int, int);
  int step;
} loops[];

static uint8_t *pages[3];

static void fill(uint64_t seed, int kind) {
  for (int which = 0; which < 3; ++which)
    for (int at = 0; at < Page; ++at) {
      static const uint8_t edges[] = {0, 0x7f, 0x80, 0xff};
      seed = seed * 6364136223846793005u + 1442695040888963407u;
      pages[which][at] = kind == 0 ? seed >> 56 : kind == 1 ? edges[seed >> 62] : 0xfe;
    }
}

int main(void) {
  static const int passes[] = {0, 1, 2, 3, 17, 120}, overlaps[] = {0, 1, 4, 16, 20};
  for (int which = 0; which < 3; ++which) {
    pages[which] = (uint8_t *)mmap(0, 3 * Page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) + Page;
    mprotect(pages[which], Page, PROT_READ | PROT_WRITE);
  }
  for (int index = 0; loops[index].run; ++index) {
    uint64_t hash = 0;
    for (int trial = 0; trial < 6 * 7 * 3; ++trial) {
      const int n = passes[trial % 6] * loops[index].step, place = trial / 6 % 7;
      const int at = place == 0 ? Page - n : 0;
      fill(trial, trial / 42);
      uint8_t *out = place < 2 ? pages[0] + at : pages[1] + overlaps[place - 2];
      hash = hash * 31 + loops[index].run(out, pages[1] + at, pages[2] + at, n, trial % 5);
      for (int byte = 0; byte < Page; ++byte)
        hash = (hash * 31 + pages[0][byte]) * 31 + pages[1][byte];
    }
    printf("%llx\n", (unsigned long long)hash);
    fflush(stdout);
  }
}
