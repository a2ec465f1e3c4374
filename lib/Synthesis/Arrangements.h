// Vectors that bring each lane the input bytes that it depends on.
#ifndef SIMD_TIDY_SYNTHESIS_ARRANGEMENTS_H
#define SIMD_TIDY_SYNTHESIS_ARRANGEMENTS_H

#include "Synthesis/LaneProblem.h"

namespace simdtidy {

/// Numbers of the inputs as they are, widened, or side by side. None is one of
/// the problem's seeds. Empty unless all lanes read alike.
std::vector<Bytes> arrangementsFor(const LaneProblem &Problem,
                                   const Subject &S);

} // namespace simdtidy

#endif
