#define LV_HAVE_GENERIC 1
#define LV_HAVE_SSE 1
#define LV_HAVE_SSE2 1
#define LV_HAVE_SSE3 1
#define LV_HAVE_SSSE3 1
#define LV_HAVE_SSE4_1 1
#define LV_HAVE_AVX 1
#define LV_HAVE_AVX2 1
#define LV_HAVE_FMA 1
#include <float.h>
#include <string.h>
#include <volk/volk.h>

#include <volk/volk_16i_32fc_dot_prod_32fc.h>
#include <volk/volk_16i_convert_8i.h>
#include <volk/volk_16i_max_star_16i.h>
#include <volk/volk_16i_max_star_horizontal_16i.h>
#include <volk/volk_16ic_deinterleave_16i_x2.h>
#include <volk/volk_16ic_deinterleave_real_16i.h>
#include <volk/volk_16ic_deinterleave_real_8i.h>
#include <volk/volk_16ic_magnitude_16i.h>
#include <volk/volk_16ic_s32f_deinterleave_32f_x2.h>
#include <volk/volk_16ic_s32f_deinterleave_real_32f.h>
#include <volk/volk_16ic_s32f_magnitude_32f.h>
#include <volk/volk_16u_byteswap.h>
#include <volk/volk_32f_binary_slicer_8i.h>
#include <volk/volk_32f_convert_64f.h>
#include <volk/volk_32f_s32f_convert_16i.h>
#include <volk/volk_32f_s32f_convert_8i.h>
#include <volk/volk_32f_x2_interleave_32fc.h>
#include <volk/volk_32f_x2_s32f_interleave_16ic.h>
#include <volk/volk_32fc_32f_add_32fc.h>
#include <volk/volk_32fc_32f_dot_prod_32fc.h>
#include <volk/volk_32fc_32f_multiply_32fc.h>
#include <volk/volk_32fc_convert_16ic.h>
#include <volk/volk_32fc_deinterleave_32f_x2.h>
#include <volk/volk_32fc_deinterleave_64f_x2.h>
#include <volk/volk_32fc_deinterleave_imag_32f.h>
#include <volk/volk_32fc_deinterleave_real_32f.h>
#include <volk/volk_32fc_deinterleave_real_64f.h>
#include <volk/volk_32fc_index_max_16u.h>
#include <volk/volk_32fc_index_max_32u.h>
#include <volk/volk_32fc_index_min_16u.h>
#include <volk/volk_32fc_index_min_32u.h>
#include <volk/volk_32fc_s32f_deinterleave_real_16i.h>
#include <volk/volk_32fc_s32f_magnitude_16i.h>
#include <volk/volk_32fc_s32fc_multiply_32fc.h>
#include <volk/volk_32fc_s32fc_x2_rotator_32fc.h>
#include <volk/volk_32fc_x2_conjugate_dot_prod_32fc.h>
#include <volk/volk_32fc_x2_divide_32fc.h>
#include <volk/volk_32fc_x2_dot_prod_32fc.h>
#include <volk/volk_32fc_x2_multiply_32fc.h>
#include <volk/volk_32fc_x2_s32f_square_dist_scalar_mult_32f.h>
#include <volk/volk_32fc_x2_square_dist_32f.h>
#include <volk/volk_32u_byteswap.h>
#include <volk/volk_64f_convert_32f.h>
#include <volk/volk_64u_byteswap.h>
#include <volk/volk_8ic_deinterleave_16i_x2.h>
#include <volk/volk_8ic_deinterleave_real_16i.h>
#include <volk/volk_8ic_deinterleave_real_8i.h>
#include <volk/volk_8ic_s32f_deinterleave_32f_x2.h>
#include <volk/volk_8ic_s32f_deinterleave_real_32f.h>
#include <volk/volk_8ic_x2_multiply_conjugate_16ic.h>
#include <volk/volk_8ic_x2_s32f_multiply_conjugate_32fc.h>
#include <volk/volk_8u_x2_encodeframepolar_8u.h>
#include <volk/volk_8u_x4_conv_k7_r2_8u.h>

#include "kernel.h"

KERNEL(deinterleave_16i_x2_avx2, lv_16sc_t, int16_t) {
  volk_16ic_deinterleave_16i_x2_a_avx2(out, out + count + 64, in, count);
}
KERNEL(deinterleave_16i_x2_sse2, lv_16sc_t, int16_t) {
  volk_16ic_deinterleave_16i_x2_a_sse2(out, out + count + 64, in, count);
}
KERNEL(deinterleave_real_16i_sse2, lv_16sc_t, int16_t) {
  volk_16ic_deinterleave_real_16i_a_sse2(out, in, count);
}
KERNEL(deinterleave_8ic_16i_x2_avx2, lv_8sc_t, int16_t) {
  volk_8ic_deinterleave_16i_x2_a_avx2(out, out + count + 64, in, count);
}
KERNEL(deinterleave_real_32f_avx2, lv_16sc_t, float) {
  volk_16ic_s32f_deinterleave_real_32f_a_avx2(out, in, 2, count);
}
KERNEL(convert_32f_8i_avx2, float, int8_t) {
  volk_32f_s32f_convert_8i_a_avx2(out, in, 10, count);
}
KERNEL(multiply_conjugate_8ic_avx2, lv_8sc_t, lv_16sc_t) {
  volk_8ic_x2_multiply_conjugate_16ic_a_avx2(out, in, in + count / 2, count / 2);
}
KERNEL(magnitude_16ic_sse3, lv_16sc_t, float) {
  volk_16ic_s32f_magnitude_32f_a_sse3(out, in, 2, count);
}
