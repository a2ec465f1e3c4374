#include <xsimd/xsimd.hpp>

#include "kernel.h"

using Floats = xsimd::batch<float, xsimd::avx>;
using Complex = std::complex<float>;

KERNEL(norm_of_complex, Complex, float) {
  for (int i = 0; i < count; i += Floats::size)
    xsimd::norm(xsimd::batch<Complex, xsimd::avx>::load_aligned(in + i)).store_aligned(out + i);
}
KERNEL(reverse_floats, float, float) {
  using Reversed = xsimd::batch_constant<xsimd::batch<uint32_t, xsimd::avx>, 7, 6, 5, 4, 3, 2, 1, 0>;
  for (int i = 0; i < count; i += Floats::size)
    xsimd::swizzle(Floats::load_aligned(in + i), Reversed{}).store_aligned(out + i);
}
