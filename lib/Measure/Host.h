// The processor that the tool runs on.
#ifndef SIMD_TIDY_MEASURE_HOST_H
#define SIMD_TIDY_MEASURE_HOST_H

#include "Catalog/Extension.h"
#include <vector>

namespace simdtidy {

/// None if it is not an x86.
ExtensionSet hostExtensions();
/// The flags that turn them on in GCC and Clang: "-msse2", "-mssse3".
std::vector<std::string> flagsFor(ExtensionSet Extensions);

} // namespace simdtidy

#endif
