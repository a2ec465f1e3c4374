// simd-lane-comment: a comment's lane map contradicts the code.
#ifndef SIMD_TIDY_LANECOMMENT_H
#define SIMD_TIDY_LANECOMMENT_H

#include "Interface/Finding.h"
#include "Lanes/Mistakes.h"

namespace simdtidy::source {

/// All of its finding but the file and the function.
Finding findingOf(const LaneMistake &Mistake);

} // namespace simdtidy::source

#endif
