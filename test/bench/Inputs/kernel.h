// KERNEL(name, In, Out) { ... } defines a function that reads `count` values of
// type In from `in`, and writes to `out`, which has four times the room.
#ifdef __cplusplus
#define EXPORTED extern "C" __attribute__((visibility("default")))
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

#define KERNEL(name, In, Out)                                                  \
  static __attribute__((noinline)) void name##_pass(const In *, Out *, int);   \
  EXPORTED void name(const In *in, Out *out, int bytes, int passes) {          \
    while (passes--) {                                                         \
      name##_pass(in, out, bytes / sizeof(In));                                \
      __asm__ volatile("" ::: "memory");                                       \
    }                                                                          \
  }                                                                            \
  static void name##_pass(const In *in, Out *out, int count)
