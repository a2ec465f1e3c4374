// Prints a hash of all that each program does, over the same inputs. With the
// argument "rounding", set_rounding works: only unoptimised code keeps its order
// with that. With "apart", each program has its own process, so it may crash.
#include "programs.h"
#include <cmath>
#include <cstdio>
#include <cstring>
#include <random>
#include <sys/wait.h>
#include <unistd.h>

static unsigned long long hash;
static bool rounds;

static void mix(const void *data, size_t size) {
  for (size_t at = 0; at < size; ++at)
    hash = (hash ^ static_cast<const unsigned char *>(data)[at]) * 0x100000001b3;
}

void observe(V value) { mix(&value, sizeof value); }

void scramble(V *at) {
  observe(*at);
  *at = _mm_xor_si128(_mm_shuffle_epi32(*at, 0x93), _mm_set1_epi8(0x35));
}

V next(V *at) {
  const V value = *at;
  scramble(at);
  return value;
}

int set_rounding(int mode) {
  const int before = _MM_GET_ROUNDING_MODE() >> 13;
  if (rounds)
    _MM_SET_ROUNDING_MODE(mode << 13);
  return before;
}

void may_throw(int n) {
  if (n % 3 == 0)
    throw n;
}

int main(int argc, char **argv) {
  rounds = argc > 1 && !std::strcmp(argv[1], "rounding");
  const bool apart = argc > 1 && !rounds;
  for (int index = 0; programs[index]; ++index) {
    std::fflush(stdout);
    if (int status = 0; apart && fork()) {
      if (wait(&status) && status)
        std::printf("f%d crashed\n", index);
      continue;
    }
    alarm(apart ? 2 : 0);
    static const unsigned char edges[] = {0, 0, 0xff, 0x80, 0x7f, 1};
    std::minstd_rand random;
    hash = 1;
    for (int trial = 0; trial < 96; ++trial) {
      alignas(16) unsigned char bytes[64 * sizeof(V)];
      float floats[20];
      for (unsigned char &byte : bytes)
        byte = trial % 5 ? random() : edges[random() % sizeof edges];
      for (float &each : floats)
        each = (int(random() % 2001) - 1000) / 333.0f;
      V *vectors = reinterpret_cast<V *>(bytes);
            _MM_SET_DENORMALS_ZERO_MODE(trial % 11 == 5 ? _MM_DENORMALS_ZERO_ON : 0);
      programs[index](vectors, vectors + trial % 3 * (trial % 7 ? 1 : 6), floats,
                      floats + trial / 8 % 3 * 2, trial % 8);
      set_rounding(0);
      // Compilers swap operands, which chooses among NaNs.
      for (float &each : floats)
        each = std::isnan(each) ? 0 : each;
      mix(bytes, sizeof bytes);
      mix(floats, sizeof floats);
    }
    std::printf("f%d %llx\n", index, hash);
    if (apart)
      break;
  }
}
