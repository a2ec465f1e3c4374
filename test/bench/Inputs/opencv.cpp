#include <immintrin.h>
#define CV_SSE 1
#define CV_SSE2 1
#define CV_SSE3 1
#define CV_SSSE3 1
#define CV_SSE4_1 1
#define CV_SSE4_2 1
#define CV_AVX 1
#define CV_AVX2 1
#include <opencv2/core/hal/intrin.hpp>
#include <opencv2/core/sse_utils.hpp>
