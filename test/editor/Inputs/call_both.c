// Calls f and twin of a case in test/lit/safety, and prints a hash of all that
// they return and store.
#include <emmintrin.h>
#include <stdio.h>
#include <stdlib.h>

__m128i f(__m128i, __m128i, __m128i *, int), twin(__m128i, __m128i, __m128i *, int);

__attribute__((weak)) void record(__m128i value) { printf("%x\n", _mm_cvtsi128_si32(value)); }

enum { Vectors = 266 };

int main(void) {
  static _Alignas(32) union {
    __m128i vectors[Vectors];
    unsigned words[4 * Vectors];
  } memory;
  for (int trial = 0; trial < 400; ++trial) {
    for (int at = 0; at < 4 * Vectors; ++at) {
      // As floats: of any finite size, tiny, or near one.
      const unsigned exponents[] = {rand() % 255, rand() % 2, 124 + rand() % 8};
      memory.words[at] = (rand() * 2654435761u & 0x807fffff) | exponents[trial % 3] << 23;
    }
    __m128i *v = memory.vectors;
    v[0] = (trial % 2 ? f : twin)(v[0], v[1], v + 2, trial / 2 % 8);
    unsigned hash = 0;
    for (int at = 0; at < 4 * Vectors; ++at)
      hash = (hash ^ hash >> 15) * 31 + memory.words[at];
    printf("%d %x\n", trial, hash);
  }
}
