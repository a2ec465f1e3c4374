// A statement's lane maps in the little room that an inlay hint has.
#ifndef SIMD_TIDY_LANES_SHORTMAP_H
#define SIMD_TIDY_LANES_SHORTMAP_H

#include "Lanes/Shown.h"

namespace simdtidy {

/// Such as "u8: a0 b0 .. a7 b7". Empty if no result has a map.
std::string shortMapOf(const ShownStatement &S);

} // namespace simdtidy

#endif
