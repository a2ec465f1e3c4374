// Makes a difference easy to read, and finds where it starts.
#ifndef SIMD_TIDY_VERIFY_SHRINKING_H
#define SIMD_TIDY_VERIFY_SHRINKING_H

#include "Verify/Testing.h"

namespace simdtidy::exact {

/// The same kind of difference on a smaller shape, with as many elements zero
/// as can be, and the rest small. Its data names each element that is not zero.
Witness shrunk(Pairing &Pair, const Witness &Found);

/// The function's first value that follows one of the reference's on inputs
/// that agree, and not on this one.
CodePlace whereTheyPart(Pairing &Pair, const Witness &Found);

/// The same access out of bounds, with its pointer moved so that a page could
/// end between that and the bytes that are allowed. Also gives the label of the
/// byte that then starts a page.
std::optional<std::pair<Witness, Label>> atPageEdge(Pairing &Pair,
                                                    const Witness &Found);

} // namespace simdtidy::exact

#endif
