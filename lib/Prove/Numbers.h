// Lanes read as exact integers.
#ifndef SIMD_TIDY_PROVE_NUMBERS_H
#define SIMD_TIDY_PROVE_NUMBERS_H

#include "Graph/Terms.h"

namespace simdtidy {

/// True if the two lanes, of at most eight bytes, are the same polynomial in
/// their inputs. False says nothing.
bool algebraProvesEqual(BytesRef A, BytesRef B, const Terms &Table);

} // namespace simdtidy

#endif
