/* Each object lies in its own mapping. Only the pages that the reference
   touches can be read or written. */
#define REPLAY_EACH(table) \
  for (const struct replay_run *run = table; run->size; ++run)
#define REPLAY_AT(run) (replay_object[run->object] + run->offset)

static void replay_out_of_bounds(int number) {
  static const char text[] = "an access is out of bounds, or not aligned\n";
  _exit(write(2, text, sizeof text - 1) ? 1 : number);
}

static void replay_map(void) {
  REPLAY_EACH(replay_mappings) {
    char *start = (char *)mmap(0, run->count, PROT_NONE,
                               MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (start == MAP_FAILED)
      _exit(2);
    replay_object[run->object] = start - run->offset;
  }
  REPLAY_EACH(replay_pages) {
    const long page = sysconf(_SC_PAGESIZE), past = (long)REPLAY_AT(run) % page;
    mprotect(REPLAY_AT(run) - past, run->count + past, PROT_READ | PROT_WRITE);
  }
  signal(SIGSEGV, replay_out_of_bounds);
  signal(SIGBUS, replay_out_of_bounds);
}

static void replay_fill(const struct replay_run *table) {
  REPLAY_EACH(table)
    for (long index = 0; index < run->count; ++index)
      memcpy(REPLAY_AT(run) + index * run->size, &run->value, run->size);
}

static void replay_start(void) {
  REPLAY_EACH(replay_pages)
    memset(REPLAY_AT(run), 0xa5, run->count);
  replay_fill(replay_input);
  replay_link();
}

/* All that a call has left in memory, with one value for all NaNs and for what
   the reference leaves undefined. */
static unsigned char *replay_save(void) {
  size_t size = 0;
  REPLAY_EACH(replay_floats)
    for (long index = 0; index < run->count; ++index) {
      unsigned long long bits = 0;
      memcpy(&bits, REPLAY_AT(run) + index * run->size, run->size);
      if ((bits & ~(1ULL << (8 * run->size - 1))) > run->value)
        memset(REPLAY_AT(run) + index * run->size, 0xff, run->size);
    }
  replay_fill(replay_undefined);
  REPLAY_EACH(replay_pages)
    size += run->count;
  unsigned char *saved = (unsigned char *)malloc(size + 1);
  size = 0;
  REPLAY_EACH(replay_pages) {
    memcpy(saved + size, REPLAY_AT(run), run->count);
    size += run->count;
  }
  return saved;
}

static int replay_compare(const unsigned char *wanted, const unsigned char *found) {
  REPLAY_EACH(replay_pages)
    for (long index = 0; index < run->count; ++index, ++wanted, ++found)
      if (*wanted != *found) {
        printf("byte %ld of %s is 0x%02x, where the reference gives 0x%02x\n",
               run->offset + index, replay_names[run->object], *found, *wanted);
        return 1;
      }
  puts("they agree");
  return 0;
}
