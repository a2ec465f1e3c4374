// Prints a hash of what each function leaves in memory, over the same inputs.
#include PROGRAM
#include <stdio.h>
#include <stdlib.h>

int main(void) {
  static const unsigned char edges[] = {0, 0, 0xff, 0x80, 0x7f, 1};
  V memory[5];
  unsigned char *bytes = (unsigned char *)memory;
  for (unsigned f = 0; f < sizeof functions / sizeof *functions; ++f) {
    unsigned hash = 0;
    for (int trial = 0; trial < 300; ++trial) {
      for (unsigned at = 0; at < sizeof memory; ++at)
        bytes[at] = trial % 3 ? rand() : edges[rand() % sizeof edges];
      // Now and then the output is the input.
      functions[f](memory, memory + (trial % 5 ? 2 : 0), trial);
      for (unsigned at = 0; at < sizeof memory; ++at)
        hash = hash * 31 + bytes[at];
    }
    printf("f%u %08x\n", f, hash);
  }
}
