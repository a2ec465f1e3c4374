// The part of each measuring program that never changes. It follows the tables
// and functions that Program.cpp writes.
R"c(
static void load_sample(int sample, slot *into) {
  const char *from = samples[sample];
  for (int i = 0; i < INPUTS; from += input_sizes[i++])
    memcpy(into[i], from, input_sizes[i]);
}

static int is_nan(const char *lane, int size) {
  return size == 4 ? isnan(*(const float *)lane) : isnan(*(const double *)lane);
}

/* Which NaN an operation gives is not preserved. */
static int both_nan(const char *a, const char *b, int at, int size) {
  return is_nan(a + at - at % size, size) && is_nan(b + at - at % size, size);
}

static int same_results(int sample) {
  static _Alignas(64) slot before[RESULTS], after[RESULTS];
  load_sample(sample, data[0]);
  run_before(data[0], before);
  load_sample(sample, data[0]);
  run_after(data[0], after);
  for (int i = 0; i < RESULTS; ++i)
    for (int at = 0; at < results[i].size; ++at)
      if ((results[i].used >> at % 64 & 1) && before[i][at] != after[i][at] &&
          !(ROUNDS_FLOATS && both_nan(before[i], after[i], at, 4)) &&
          !(ROUNDS_DOUBLES && both_nan(before[i], after[i], at, 8)))
        return 0;
  return 1;
}

static double nanoseconds(void (*loop)(long), long rounds) {
  struct timespec start, end;
  clock_gettime(CLOCK_MONOTONIC, &start);
  loop(rounds);
  clock_gettime(CLOCK_MONOTONIC, &end);
  return (end.tv_sec - start.tv_sec) * 1e9 + (end.tv_nsec - start.tv_nsec);
}

static int ascending(const void *a, const void *b) {
  const double x = *(const double *)a, y = *(const double *)b;
  return (x > y) - (x < y);
}

/* Short runs in pairs, so that both sides meet the same clock and neighbours. */
static void compare(const char *what, void (*before)(long), void (*after)(long)) {
  enum { PAIRS = 201, RUN_NS = 50000 };
  double old_ns[PAIRS], new_ns[PAIRS], ratios[PAIRS];
  long rounds = 16;
  while (nanoseconds(before, rounds) < RUN_NS || nanoseconds(before, rounds) < RUN_NS)
    rounds *= 2;
  for (int i = 0; i < PAIRS; ++i) {
    if (i % 2)
      old_ns[i] = nanoseconds(before, rounds);
    new_ns[i] = nanoseconds(after, rounds);
    if (i % 2 == 0)
      old_ns[i] = nanoseconds(before, rounds);
    ratios[i] = new_ns[i] / old_ns[i];
  }
  qsort(old_ns, PAIRS, sizeof(double), ascending);
  qsort(new_ns, PAIRS, sizeof(double), ascending);
  qsort(ratios, PAIRS, sizeof(double), ascending);
  printf("%s: %.3f -> %.3f ns, ratio %.3f to %.3f\n", what,
         old_ns[PAIRS / 2] / rounds / UNROLL, new_ns[PAIRS / 2] / rounds / UNROLL,
         ratios[PAIRS / 4], ratios[PAIRS * 3 / 4]);
}

int main(void) {
  for (int sample = 0; sample < SAMPLES; ++sample) {
    if (!same_results(sample)) {
      printf("results differ on sample %d\n", sample);
      return 0;
    }
  }
  for (int i = 0; i < UNROLL; ++i)
    load_sample(i, data[i]);
  /* Values that are fed back would sink to slow denormals. */
  _mm_setcsr(_mm_getcsr() | 0x8040);
  compare("throughput", throughput_before, throughput_after);
#if FEEDS_BACK
  compare("latency", latency_before, latency_after);
#endif
  return 0;
}
)c"
