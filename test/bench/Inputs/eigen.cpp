#include <Eigen/Dense>

#include "kernel.h"

using namespace Eigen;

KERNEL(reverse_complex, std::complex<float>, std::complex<float>) {
  Map<VectorXcf>(out, count) = Map<const VectorXcf>(in, count).reverse();
}
KERNEL(duplicate_floats, float, float) {
  for (int i = 0; i < count; i += 4)
    internal::pstore(out + 2 * i, internal::ploaddup<internal::Packet8f>(in + i));
}
