// What the functions of programs.py may call. The driver defines it, out of the
// tool's sight.
#include <immintrin.h>

typedef __m128i V;
typedef __m128 F;
// The pointers of each pair may overlap.
typedef void Program(V *p, V *q, float *x, float *y, int n);

#ifdef __cplusplus
extern "C" {
#endif
extern Program *const programs[];
void observe(V value);
void scramble(V *at);
// Gives the value that it then scrambles.
V next(V *at);
// Gives the mode that held before.
int set_rounding(int mode);
void may_throw(int n);
#ifdef __cplusplus
}

struct Scrambles {
  explicit Scrambles(V *at) : at(at) {}
  ~Scrambles() { *at = _mm_shuffle_epi32(*at, 0x39); }
  V *at;
};

struct Rounds {
  explicit Rounds(int mode) : before(set_rounding(mode)) {}
  ~Rounds() { set_rounding(before); }
  int before;
};
#else
static inline void scramble_at(V **at) { scramble(*at); }
#endif
