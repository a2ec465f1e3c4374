// Vectors that bring each lane the input bytes that it depends on.
#ifndef SIMD_TIDY_SYNTHESIS_ARRANGEMENTS_H
#define SIMD_TIDY_SYNTHESIS_ARRANGEMENTS_H

#include "Synthesis/LaneProblem.h"

namespace simdtidy {

/// Ways to arrange the inputs as a lane's operands: as they are, widened, or
/// side by side. The problem's own seeds are left out. Empty unless every lane
/// reads its inputs in the same way.
std::vector<Bytes> arrangementsFor(const LaneProblem &Problem,
                                   const Subject &S);

} // namespace simdtidy

#endif
